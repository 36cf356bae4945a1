"""Has the callers in one process take turns at a console."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from proxmox_sdk.core.call import Call
from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.core.errors import DeadlineError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.transport.session import AsyncSession

_locks = async_primitives.PerLoop(dict[tuple[str, str, str], async_primitives.Semaphore])


@asynccontextmanager
async def alone(doing: str, session: AsyncSession, call: Call) -> AsyncIterator[None]:
    """Nobody else is `doing` the same to the console that `call` asks for."""
    key = (doing, session.settings.addresses[0], call.path)
    lock = _locks.get().setdefault(key, async_primitives.Semaphore(1))
    if not await async_primitives.acquire(lock, seconds_left()):
        raise DeadlineError(f"the time ran out while others were {doing} this console")
    try:
        yield
    finally:
        lock.release()
