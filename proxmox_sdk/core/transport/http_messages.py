"""The HTTP form of a call, and the limits on what comes back."""

import logging
import re
import zlib
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

import httpx

from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.codec.encoding import form
from proxmox_sdk.core.errors import InvalidRequestError, UnexpectedReplyError

# A listing of 50,000 guests is about 25 MiB.
MAX_REPLY_BYTES = 128 * 2**20
MAX_REFUSAL_BYTES = 2**20
# The server's own limit. It does not apply to an upload.
MAX_FORM_BYTES = 512 * 2**10

DEFAULT_HEADERS = {"accept-encoding": "gzip", "user-agent": "proxmox-typed-sdk"}

_CONNECT_TIMEOUT = 10.0
_PIECE_BYTES = 2**20
_NO_BODY = httpx.ByteStream(b"")

# Waits and monitors ask for the same paths again and again.
_parsed_url = lru_cache(maxsize=256)(httpx.URL)

in_exchange = ContextVar("in_exchange", default=False)


def _hide_details(record: logging.LogRecord) -> bool:
    """httpcore logs each status line and its headers, where a server may echo a secret."""
    if in_exchange.get():
        record.msg, record.args = record.getMessage().partition(" ")[0], ()
    return True


def keep_secrets_out_of_logs() -> None:
    """For a client that is being made. The records of other requests stay as they are."""
    logging.getLogger("httpcore.http11").addFilter(_hide_details)
    logging.getLogger("httpcore.http2").addFilter(_hide_details)
    logging.getLogger("httpcore.socks").addFilter(_hide_details)


def timeouts(seconds: float) -> dict[str, float]:
    # A dead host is given up early, so that the next address gets its turn.
    connect = min(seconds, _CONNECT_TIMEOUT)
    return {"connect": connect, "read": seconds, "write": seconds, "pool": seconds}


def build_request(
    call: Call, url: str, headers: Mapping[str, str], timeout: Mapping[str, float], body: Any = None
) -> httpx.Request:
    """The request for `call`. Its parameters go in the query, unless they can be the body."""
    target = url + call.path
    if call.params:
        encoded = form(call.params)
        if body is not None or call.method in ("GET", "DELETE"):
            target = f"{target}?{encoded}"
        elif len(encoded) > MAX_FORM_BYTES:
            raise InvalidRequestError(
                f"the parameters take {len(encoded)} bytes; the server accepts {MAX_FORM_BYTES}",
                request=str(call),
            )
        else:
            body = encoded.encode()
            headers = {**headers, "content-type": "application/x-www-form-urlencoded"}
    try:
        # A query can hold a secret, so it is not remembered.
        parsed = httpx.URL(target) if "?" in target else _parsed_url(target)
    except httpx.InvalidURL as error:
        raise InvalidRequestError(f"no URL can carry this: {error}", request=str(call)) from None
    extensions = {"timeout": timeout}
    if call.method != "GET":
        return httpx.Request(
            call.method, parsed, headers=headers, content=body, extensions=extensions
        )
    # Given a stream, httpx takes the headers as they are, which is four times as quick.
    headers = {"host": parsed.netloc.decode(), **headers}
    request = httpx.Request("GET", parsed, headers=headers, stream=_NO_BODY, extensions=extensions)
    request.read()
    return request


def check_success(reply: Reply) -> None:
    """Raise unless a reply that claims success is the API's."""
    content = reply.content
    # A read's JSON is parsed once, by whoever wants its data.
    if not (
        reply.call.method == "GET"
        and content.startswith(b"{")
        and content.endswith(b"}")
        and b'"data"' in content
    ):
        reply.envelope()


def agent_refusal(reply: Reply) -> str | None:
    """The guest agent's error, which most of its commands pass on inside a 200."""
    if "/agent" in reply.call.path and re.match(r"/nodes/[^/]+/qemu/[^/]+/agent", reply.call.path):
        match reply.data if b'"error"' in reply.content else None:
            case {"result": {"error": {"desc": str(description)}}}:
                return description
    return None


def announced_size(response: httpx.Response) -> int | None:
    length = response.headers.get("content-length", "")
    return int(length) if length.isdecimal() else None


def too_large(limit: int) -> UnexpectedReplyError:
    return UnexpectedReplyError(
        f"the reply is larger than the limit of {limit // 2**20} MiB",
        advice="Ask for less at a time, or download it to a file.",
    )


class Inflater:
    """Undoes gzip in bounded pieces; httpx would inflate a whole chunk, however large it gets."""

    def __init__(self) -> None:
        self._stream = zlib.decompressobj(zlib.MAX_WBITS | 32)

    def feed(self, chunk: bytes) -> Iterator[bytes]:
        piece = b""
        while chunk or (len(piece) == _PIECE_BYTES and not self._stream.eof):
            if self._stream.eof:
                self._stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
            try:
                piece = self._stream.decompress(chunk, _PIECE_BYTES)
            except zlib.error as error:
                raise UnexpectedReplyError(f"the reply cannot be decompressed: {error}") from None
            chunk = self._stream.unused_data if self._stream.eof else self._stream.unconsumed_tail
            yield piece

    def finish(self) -> None:
        if not self._stream.eof:
            raise UnexpectedReplyError("the compressed reply is cut short")
