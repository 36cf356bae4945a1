"""Turns Ctrl-C and SIGTERM into an orderly end."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from proxmox_sdk.safety import on_first_signal


@contextmanager
def stop_signal() -> Iterator[asyncio.Future[int]]:
    """A future for the exit status that the first signal calls for. After it Ctrl-C kills."""
    loop = asyncio.get_running_loop()
    status: asyncio.Future[int] = loop.create_future()
    with on_first_signal(lambda code: loop.call_soon_threadsafe(status.set_result, code)):
        yield status
