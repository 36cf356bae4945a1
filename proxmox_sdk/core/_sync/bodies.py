# Generated from proxmox_sdk/core/_async/bodies.py by `python -m codegen generate`. Do not edit.
"""Streams the bodies of requests and replies."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

import httpx
from proxmox_sdk.core.call import NOT_THE_API, Call, Reply
from proxmox_sdk.core.errors import UnexpectedReplyError

from proxmox_sdk.core import sync_primitives, wire

if TYPE_CHECKING:
    from proxmox_sdk.core.download import PartialFile
    from proxmox_sdk.core.upload import Multipart

_BATCH_BYTES = 2**20


class Reader(Protocol):
    """Takes in a response that claims success. Raises `UnexpectedReplyError` if it is none."""

    def __call__(self, call: Call, response: httpx.Response, /) -> Reply: ...


def read_reply(call: Call, response: httpx.Response) -> Reply:
    content = read_body(response, wire.MAX_REPLY_BYTES)
    reply = Reply(call, response.status_code, content, response.headers.get("content-type", ""))
    wire.check_success(reply)
    return reply


def read_body(response: httpx.Response, limit: int) -> bytes:
    if (wire.announced_size(response) or 0) > limit:
        raise wire.too_large(limit)
    pieces, size = [], 0
    for piece in _decoded(response):
        size += len(piece)
        if size > limit:
            raise wire.too_large(limit)
        pieces.append(piece)
    return b"".join(pieces)


def save_reply(
    file: PartialFile,
    progress: Callable[[int, int | None], object] | None,
    call: Call,
    response: httpx.Response,
) -> Reply:
    content_type = response.headers.get("content-type", "")
    # The API sends even a restored web page as plain bytes.
    if content_type.startswith("text/html"):
        raise UnexpectedReplyError("the reply is a web page, not the file", advice=NOT_THE_API)
    total = None if "content-encoding" in response.headers else wire.announced_size(response)
    file.restart()
    for piece in _batched(_decoded(response)):
        sync_primitives.offload(file.write, piece)
        sync_primitives.notify(progress, file.size, total)
    return Reply(call, response.status_code, b'{"data":null}', content_type)


def upload_body(multipart: Multipart) -> Iterator[bytes]:
    yield multipart.head
    chunks, sent = multipart.chunks(), 0
    while chunk := sync_primitives.offload(lambda: next(chunks, b"")):
        yield chunk
        sent += len(chunk)
        sync_primitives.notify(multipart.upload.progress, sent, multipart.size)
    yield multipart.tail


def _batched(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """TLS delivers 16 KiB at a time, which is too little to be worth a trip to a thread."""
    batch: list[bytes] = []
    size = 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece)
        if size >= _BATCH_BYTES:
            yield b"".join(batch)
            batch, size = [], 0
    if batch:
        yield b"".join(batch)


def _decoded(response: httpx.Response) -> Iterator[bytes]:
    if response.is_stream_consumed:
        # A mock transport hands over a response that is read and decoded already.
        yield response.content
    elif response.headers.get("content-encoding", "identity").lower() == "identity":
        for chunk in response.iter_raw():
            yield chunk
    else:
        inflater = wire.Inflater()
        for chunk in response.iter_raw():
            for piece in inflater.feed(chunk):
                yield piece
        inflater.finish()
