# Generated from proxmox_sdk/core/_async/options.py by `python -m codegen generate`. Do not edit.
"""The client options whose types depend on whether the client blocks."""

from typing import Protocol

import httpx
from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.options import Options


class Send(Protocol):
    """Sends a call and returns its reply, or raises a `ProxmoxError`."""

    def __call__(self, call: Call, /) -> Reply: ...


class Interceptor(Protocol):
    """Sees every call once, outside its retries. It may refuse it, or pass it to `send`."""

    def __call__(self, call: Call, send: Send, /) -> Reply: ...


class ClientOptions(Options, total=False):
    """Every option of the client."""

    transport: httpx.BaseTransport | None
    intercept: Interceptor | None
