"""Streamable HTTP: who may connect, and under which host names."""

import re
import socket
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import uvicorn
from mcp.server import Server
from mcp.server.auth.middleware.bearer_auth import BearerAuthBackend
from mcp.server.transport_security import TransportSecuritySettings
from starlette.middleware.authentication import AuthenticationMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from mcp_adapter.calls.early_ends import UsageError
from mcp_adapter.protocol.bearer_key import stored_key
from mcp_adapter.protocol.loopback import is_loopback
from mcp_adapter.protocol.oauth_tokens import TokenCheck
from mcp_adapter.protocol.team_keys import KeyRing
from mcp_adapter.startup.flags import Options
from proxmox_sdk.safety import state_folder

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")


class _Uvicorn(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Its own handler would let jobs take further steps, and then drop their callers."""
        return nullcontext()


async def serve_http(server: Server[Any], options: Options) -> None:
    app = make_app(server, options)
    host = options.host.strip("[]")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, options.port), family=family)
    except OSError as error:
        raise UsageError(f"cannot listen on {options.host} port {options.port}: {error}") from None
    with listener:
        # Only sockets that name TCP get this from asyncio; without it each reply waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://{_bracketed(host)}:{listener.getsockname()[1]}/mcp"
        print(f"proxmox-mcp: listening on {url}", file=sys.stderr, flush=True)
        config = uvicorn.Config(app, log_config=None, access_log=False, proxy_headers=False)
        await _Uvicorn(config).serve([listener])


def make_app(server: Server[Any], options: Options) -> ASGIApp:
    is_local = is_loopback(options.host)
    has_keys = options.bearer_key or options.keys
    if has_keys and options.uses_oauth:
        raise UsageError("OAuth cannot be used together with --keys or a bearer key")
    if not (is_local or has_keys or options.uses_oauth):
        raise UsageError(
            f"listening on {options.host} needs a key: set PROXMOX_MCP_BEARER_KEY, "
            "--keys or --oauth-issuer"
        )
    names = [*_LOOPBACK_NAMES, _bracketed(options.host), *map(_host_in, options.allowed_hosts)]
    names += [_host_in(options.oauth_resource.lower())] if options.oauth_resource else []
    hosts = [spelling for name in names for spelling in (name, f"{name}:*")]
    security = TransportSecuritySettings(
        allowed_hosts=hosts,
        allowed_origins=[f"{scheme}://{host}" for host in hosts for scheme in ("http", "https")],
        # On a network the key keeps out a page that has pointed its own name at this address.
        validate_host=is_local or bool(options.allowed_hosts),
    )
    if options.uses_oauth:
        check = TokenCheck(options)
        return server.streamable_http_app(
            transport_security=security, auth=check.settings, token_verifier=check
        )
    keys = KeyRing(options.bearer_key if has_keys else _own_key(), options.keys)
    app = server.streamable_http_app(transport_security=security)
    return AuthenticationMiddleware(_requiring_a_key(app), BearerAuthBackend(keys))


def _requiring_a_key(app: ASGIApp) -> ASGIApp:
    # The library's own check announces an OAuth server, and clients then try to log in there.
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["user"].is_authenticated:
            return await app(scope, receive, send)
        challenge = {"WWW-Authenticate": "Bearer"}
        refusal = PlainTextResponse("The bearer key is missing or wrong", 401, challenge)
        return await refusal(scope, receive, send)

    return guarded


def _own_key() -> str:
    """Any user of this machine, and any program of theirs, can reach a loopback port."""
    file = state_folder() / "bearer-key"
    key = stored_key(file)
    print(f"proxmox-mcp: clients must send the bearer key in {file}", file=sys.stderr, flush=True)
    return key


def _bracketed(host: str) -> str:
    return f"[{host.strip('[]')}]" if host.count(":") > 1 and "]:" not in host else host


def _host_in(text: str) -> str:
    """People paste a whole URL."""
    if text == "*":
        raise UsageError("--allowed-hosts takes names, not *")
    return _bracketed(re.sub(r"^\w+://|/.*", "", text))
