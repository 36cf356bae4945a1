"""Streams the bodies of requests and replies."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING, Protocol

import httpx

from proxmox_sdk.core.call import NOT_THE_API, Call, Reply
from proxmox_sdk.core.deadlines import current_deadline
from proxmox_sdk.core.errors import UnexpectedReplyError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.transport import http_messages
from proxmox_sdk.core.transport.attempt import TooLateError

if TYPE_CHECKING:
    from proxmox_sdk.core.files.download import PartialFile
    from proxmox_sdk.core.files.upload import Multipart

_BATCH_BYTES = 2**20


class AsyncReader(Protocol):
    """Takes in a response that claims success. Raises `UnexpectedReplyError` if it is none."""

    async def __call__(self, call: Call, response: httpx.Response, /) -> Reply: ...


async def read_reply(call: Call, response: httpx.Response) -> Reply:
    content = await read_body(response, http_messages.MAX_REPLY_BYTES)
    reply = Reply(call, response.status_code, content, response.headers.get("content-type", ""))
    http_messages.check_success(reply)
    return reply


async def read_body(response: httpx.Response, limit: int) -> bytes:
    if (http_messages.announced_size(response) or 0) > limit:
        raise http_messages.too_large(limit)
    pieces, size = [], 0
    async for piece in _decoded(response):
        size += len(piece)
        if size > limit:
            raise http_messages.too_large(limit)
        pieces.append(piece)
    return b"".join(pieces)


async def save_reply(
    file: PartialFile,
    on_progress: Callable[[int, int | None], object] | None,
    call: Call,
    response: httpx.Response,
) -> Reply:
    content_type = response.headers.get("content-type", "")
    # The API sends even a restored web page as plain bytes.
    if content_type.startswith("text/html"):
        raise UnexpectedReplyError("the reply is a web page, not the file", advice=NOT_THE_API)
    total = (
        None if "content-encoding" in response.headers else http_messages.announced_size(response)
    )
    file.restart()
    async for piece in _batched(_decoded(response)):
        await async_primitives.offload(file.write, piece)
        await async_primitives.notify(on_progress, file.size, total)
    return Reply(call, response.status_code, b'{"data":null}', content_type)


async def upload_body(multipart: Multipart) -> AsyncIterator[bytes]:
    yield multipart.head
    chunks, sent = multipart.chunks(), 0
    while chunk := await async_primitives.offload(lambda: next(chunks, b"")):
        _check_time()
        yield chunk
        sent += len(chunk)
        await async_primitives.notify(multipart.upload.on_progress, sent, multipart.size)
    yield multipart.tail


async def _batched(pieces: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """TLS delivers 16 KiB at a time, which is too little to be worth a trip to a thread."""
    batch: list[bytes] = []
    size = 0
    async for piece in pieces:
        batch.append(piece)
        size += len(piece)
        if size >= _BATCH_BYTES:
            yield b"".join(batch)
            batch, size = [], 0
    if batch:
        yield b"".join(batch)


async def _decoded(response: httpx.Response) -> AsyncIterator[bytes]:
    if response.is_stream_consumed:
        # A mock transport hands over a response that is read and decoded already.
        yield response.content
    elif response.headers.get("content-encoding", "identity").lower() == "identity":
        async for chunk in response.aiter_raw():
            _check_time()
            yield chunk
    else:
        inflater = http_messages.Inflater()
        async for chunk in response.aiter_raw():
            _check_time()
            for piece in inflater.feed(chunk):
                yield piece
        inflater.finish()


def _check_time() -> None:
    """A thread that has been given up on stops here, where we cannot cut its connection."""
    limit = current_deadline()
    if limit and not limit.until_cutoff:
        raise TooLateError
