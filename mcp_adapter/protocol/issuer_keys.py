"""The public keys with which an OAuth issuer signs its tokens."""

import asyncio
import logging
import math
import time
from typing import Any
from urllib.parse import urlsplit

import httpx

from mcp_adapter.protocol.loopback import is_private_enough

_FRESH_SECONDS = 300
# How long the last keys still count while the issuer does not answer.
_TRUSTED_SECONDS = 3600
# Anybody can send a token with an unknown key, and must not make us flood the issuer.
_PAUSE_SECONDS = 5
_PATIENCE_SECONDS = 10


class IssuerKeys:
    """`name` is the issuer as its tokens spell it, once it has answered."""

    def __init__(self, issuer: str) -> None:
        self.name = issuer
        self._keys: list[dict[str, Any]] = []
        self._fetched = self._tried = -math.inf
        self._fetching: asyncio.Task[None] | None = None

    async def named(self, key_id: object) -> list[dict[str, Any]]:
        """The keys with this id, or all for None. Only a caller whose key is unknown waits."""
        if time.time() - self._fetched > _FRESH_SECONDS or not self._trusted(key_id):
            is_idle = self._fetching is None or self._fetching.done()
            if is_idle and time.monotonic() - self._tried >= _PAUSE_SECONDS:
                self._fetching = asyncio.create_task(self._fetch())
        if self._fetching and not self._trusted(key_id):
            await asyncio.shield(self._fetching)
        return self._trusted(key_id)

    def _trusted(self, key_id: object) -> list[dict[str, Any]]:
        if abs(time.time() - self._fetched) > _TRUSTED_SECONDS:
            return []
        return [key for key in self._keys if key_id in (None, key.get("kid"))]

    async def _fetch(self) -> None:
        try:
            # Making a client reads the system's certificates from the disk.
            client = await asyncio.to_thread(httpx.AsyncClient)
            async with client, asyncio.timeout(_PATIENCE_SECONDS):
                name, address = await self._discover(client)
                keys = (await client.get(address)).raise_for_status().json()["keys"]
            self._keys = [key for key in keys if key.get("use", "sig") == "sig"]
            self.name, self._fetched = name, time.time()
        except Exception as error:  # Whatever the issuer sends, the answer is that nobody gets in.
            logging.getLogger("mcp_adapter").warning(
                "The keys of %s cannot be fetched: %.300r", self.name, error
            )
        finally:
            self._tried = time.monotonic()

    async def _discover(self, client: httpx.AsyncClient) -> tuple[str, str]:
        issuer = self.name.rstrip("/")
        parts = urlsplit(issuer)
        for address in (
            f"{parts.scheme}://{parts.netloc}/.well-known/oauth-authorization-server{parts.path}",
            f"{issuer}/.well-known/openid-configuration",
        ):
            reply = await client.get(address)
            if reply.is_success and "json" in reply.headers.get("content-type", ""):
                facts = reply.json()
                if facts["issuer"].rstrip("/") != issuer:
                    raise ValueError(f"it calls itself {facts['issuer']}")
                if "jwks_uri" not in facts:
                    continue
                if not is_private_enough(facts["jwks_uri"]):
                    raise ValueError("its jwks_uri is not https")
                return facts["issuer"], facts["jwks_uri"]
        raise ValueError(f"{address} names no jwks_uri (status {reply.status_code})")
