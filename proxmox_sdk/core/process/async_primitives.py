"""What asyncio code needs where blocking code needs `sync_primitives`, under the same names."""

import asyncio
import threading
from asyncio import Semaphore
from collections.abc import Awaitable, Callable, Iterable
from inspect import isawaitable
from typing import Generic, TypeVar, cast

from proxmox_sdk.core.deadlines import no_deadline
from proxmox_sdk.core.process.per_process import PerProcess

__all__ = [
    "PerLoop",
    "Semaphore",
    "SharedLock",
    "acquire",
    "check_interruption",
    "map_bounded",
    "notify",
    "offload",
    "sleep",
    "together",
    "within",
]

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_Other = TypeVar("_Other")

_OTHER_LOOP_PAUSE = 0.01


class PerLoop(Generic[_Item]):
    """One value for each event loop, since locks and sockets belong to the loop that used them."""

    def __init__(self, build: Callable[[], _Item]) -> None:
        self._build = build
        self._values = PerProcess(dict[asyncio.AbstractEventLoop, _Item])

    def get(self) -> _Item:
        loop, values = _running_loop(), self._values.get()
        if loop not in values:
            for known in list(values):
                if known.is_closed():
                    values.pop(known, None)
            values[loop] = self._build()
        return values[loop]

    async def for_each(self, function: Callable[[_Item], Awaitable[None]]) -> None:
        """Have each running loop call `function` with its value, and await this loop's call."""

        async def call(value: _Item) -> None:
            await function(value)

        here = _running_loop()
        for loop, value in list(self._values.get().items()):
            if loop is here:
                await function(value)
            elif loop.is_running():
                asyncio.run_coroutine_threadsafe(call(value), loop)


class SharedLock:
    """One holder among all the event loops of a process."""

    def __init__(self) -> None:
        self._queue = PerLoop(asyncio.Lock)
        self._guard = threading.Lock()
        self._holder: asyncio.AbstractEventLoop | None = None

    async def acquire(self) -> None:
        queue = self._queue.get()
        await queue.acquire()
        try:
            while not self._take():
                await asyncio.sleep(_OTHER_LOOP_PAUSE)
        except BaseException:
            queue.release()
            raise

    def release(self) -> None:
        with self._guard:
            if self._holder is _running_loop():
                self._holder = None
        self._queue.get().release()

    def _take(self) -> bool:
        with self._guard:
            # A loop that was stopped while it held the lock may never run again.
            if self._holder and self._holder.is_running():
                return False
            self._holder = _running_loop()
            return True


async def acquire(lock: SharedLock | Semaphore, seconds: float | None) -> bool:
    """Whether `lock` was acquired in time."""
    if seconds is None:
        await lock.acquire()
        return True
    try:
        async with asyncio.timeout_at(_running_loop().time() + seconds):
            await lock.acquire()
    except TimeoutError:
        return False
    return True


async def within(
    seconds: float, function: Callable[[], Awaitable[_Result]], abandon: Callable[[], object]
) -> _Result | None:
    """What `function` returns or, after `seconds`, None. Only blocking code needs `abandon`."""
    try:
        async with asyncio.timeout(seconds) as limit:
            return await function()
    except TimeoutError:
        if not limit.expired():
            raise
    return None


def check_interruption() -> None:
    """Nothing to do: a cancelled coroutine is stopped where it waits."""


async def map_bounded(
    function: Callable[[_Item], Awaitable[_Result]], items: Iterable[_Item], limit: int
) -> list[_Result]:
    """`function` of each item, in order, `limit` at a time.

    After a failure nothing new starts; what is under way finishes, and then it is raised. After a
    cancellation no further request is sent.
    """
    pending = enumerate(items)
    results: dict[int, _Result] = {}
    failures: dict[int, Exception] = {}

    async def work() -> None:
        for index, item in pending:
            if failures:
                return
            try:
                results[index] = await function(item)
            except Exception as failure:
                failures[index] = failure

    loop = _running_loop()
    workers = [loop.create_task(work()) for _ in range(max(limit, 1))]
    try:
        await asyncio.gather(*workers)
    except BaseException:
        # gather returns at the first worker to be stopped, and leaves the others running.
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
        raise
    if failures:
        raise failures[min(failures)]
    return [results[index] for index in range(len(results))]


async def together(
    first: Callable[[], Awaitable[_Result]], second: Callable[[], Awaitable[_Other]]
) -> tuple[_Result, _Other]:
    """Both at once, as in `map_bounded`. If both fail, the error of the first is raised."""
    both = await map_bounded(lambda function: function(), (first, second), 2)
    return cast("tuple[_Result, _Other]", tuple(both))


async def notify(callback: Callable[..., object] | None, *arguments: object) -> object:
    """Call a user's callback, if there is one. It may be a coroutine function."""
    if callback is None:
        return None
    # A task that it starts would keep our deadline for good.
    with no_deadline():
        result = callback(*arguments)
        return await result if isawaitable(result) else result


async def offload(function: Callable[..., _Result], *arguments: object) -> _Result:
    """Run disk work without stalling the event loop."""
    _running_loop()
    return await asyncio.to_thread(function, *arguments)


sleep = asyncio.sleep


def _running_loop() -> asyncio.AbstractEventLoop:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        raise RuntimeError(
            "AsyncProxmox runs on asyncio only, and no asyncio event loop is running. Under trio "
            "or another library, call the blocking client, Proxmox, in a thread."
        ) from None
