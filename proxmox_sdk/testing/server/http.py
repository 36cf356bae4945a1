"""Reads requests and writes responses the way Proxmox VE's web server does."""

import json
import re
from typing import Any
from urllib.parse import unquote_plus

import httpx

from proxmox_sdk.testing.refusals import HttpRefusal, NotModelled, Refusal
from proxmox_sdk.testing.server.call import Page
from proxmox_sdk.testing.server.console_peers import ConsolePeer
from proxmox_sdk.testing.server.upload import Upload, UploadedFile

_BASE = "/api2/json"
_LARGEST_BODY = 512 * 1024
_FORM = "application/x-www-form-urlencoded"


class Incoming:
    """A request whose body is fed in as it arrives."""

    def __init__(self, request: httpx.Request) -> None:
        self.method = request.method
        self.headers = request.headers
        target, _, query = request.url.raw_path.decode("ascii").partition("?")
        self._is_api = f"{target}/".startswith(f"{_BASE}/")
        self.raw_path = target.removeprefix(_BASE)
        self.path = request.url.path.removeprefix(_BASE)
        self._query = _form(query)
        self._query.pop("_dc", None)  # A browser's cache breaker.
        self._type = self.headers.get("content-type", _FORM)
        self._body = bytearray()
        self._upload = None
        boundary = re.match(r"multipart/form-data;\s*boundary=(.+)", self._type)
        if boundary and self.path.endswith("/upload"):
            self._upload = Upload(boundary[1], self._query)

    def feed(self, piece: bytes) -> None:
        if self._upload:
            self._upload.feed(piece)
        elif len(self._body) <= _LARGEST_BODY:
            self._body += piece

    def read(self) -> tuple[dict[str, Any], UploadedFile | None]:
        """The parameters of body and query, and the uploaded file if there is one."""
        if not self._is_api:
            raise NotModelled(f"anything outside {_BASE}")
        if self.method not in ("GET", "POST", "PUT", "DELETE"):
            raise HttpRefusal(f"method '{self.method}' not available", 501)
        if "transfer-encoding" in self.headers:
            raise HttpRefusal("chunked transfer encoding not supported", 501)
        if self.method in ("GET", "DELETE"):
            if self._body:
                raise HttpRefusal(f"Unexpected content for method '{self.method}'", 501)
            return self._query, None
        if self._upload:
            fields, file = self._upload.finish()
            return fields | self._query, file
        return self._body_params() | self._query, None

    def _body_params(self) -> dict[str, Any]:
        if len(self._body) > _LARGEST_BODY:
            raise HttpRefusal("for data too large", 501)
        media = self._type.partition(";")[0].strip()
        if media == _FORM:
            return _form(self._body.decode(errors="replace"))
        if media != "application/json":
            raise HttpRefusal(f"upload 'Content-Type '{self._type}' not implemented", 506)
        try:
            params = json.loads(self._body)
        except ValueError as error:
            raise HttpRefusal(f"malformed JSON string, {error}") from None
        if not isinstance(params, dict):
            raise HttpRefusal("Not a HASH reference")
        return params


def _form(text: str) -> dict[str, Any]:
    """Not the usual rules: `;` separates pairs too, and a second `=` cuts the value short."""
    values: dict[str, list[str]] = {}
    for pair in filter(None, re.split("[&;]", text)):
        name, _, rest = pair.partition("=")
        value = rest.partition("=")[0]
        values.setdefault(unquote_plus(name), []).append(unquote_plus(value))
    return {name: each[0] if len(each) == 1 else each for name, each in values.items()}


def success(result: object, request: Incoming) -> httpx.Response:
    if isinstance(result, ConsolePeer):
        return _upgrade(result, request)
    if isinstance(result, bytes):
        return httpx.Response(200, content=result, headers={"Content-Type": "text/plain"})
    if isinstance(result, Page):
        return _json(200, "OK", {"data": result.rows, "total": result.total})
    return _json(200, "OK", {"data": result})


def _upgrade(peer: ConsolePeer, request: Incoming) -> httpx.Response:
    from wsproto.utilities import generate_accept_token

    if "sec-websocket-key" not in request.headers:
        return _json(200, "OK", {"data": {"port": "5900"}})
    accept = generate_accept_token(request.headers["sec-websocket-key"].encode()).decode()
    headers = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Accept": accept}
    return httpx.Response(101, headers=headers, extensions={"console": peer})


def failure(refusal: Refusal) -> httpx.Response:
    status, reason = refusal.status, refusal.message.partition("\n")[0]
    if isinstance(refusal, HttpRefusal):
        is_mute = status in (400, 401) or status >= 595 or reason.startswith("method ")
        text = "" if is_mute else refusal.message
        return httpx.Response(status, text=text, extensions=_reason(reason))
    body = {"data": None, "message": refusal.message + ("" if status == 501 else "\n")}
    return _json(status, reason, body | ({"errors": refusal.errors} if refusal.errors else {}))


def _json(status: int, reason: str, body: object) -> httpx.Response:
    return httpx.Response(
        status,
        content=json.dumps(body, separators=(",", ":")).encode(),
        headers={"Content-Type": "application/json;charset=UTF-8"},
        extensions=_reason(reason),
    )


def _reason(text: str) -> dict[str, bytes]:
    return {"reason_phrase": text.encode(errors="replace")}
