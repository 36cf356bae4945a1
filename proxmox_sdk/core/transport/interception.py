"""The client options whose types depend on whether the client blocks."""

from typing import Protocol

import httpx

from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.config.options import Options


class AsyncSend(Protocol):
    """Sends a call and returns its reply, or raises a `ProxmoxError`."""

    async def __call__(self, call: Call, /) -> Reply: ...


class AsyncInterceptor(Protocol):
    """Sees every call once, outside its retries. It may refuse it, or pass it to `send`."""

    async def __call__(self, call: Call, send: AsyncSend, /) -> Reply: ...


class AsyncClientOptions(Options, total=False):
    """Every option of the client."""

    transport: httpx.AsyncBaseTransport | None
    intercept: AsyncInterceptor | None
