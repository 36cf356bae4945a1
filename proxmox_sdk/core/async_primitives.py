"""What asyncio code needs where blocking code needs `sync_primitives`, under the same names."""

import asyncio
from asyncio import Lock, Semaphore, sleep
from collections.abc import Awaitable, Callable, Iterable
from inspect import isawaitable
from typing import Generic, TypeVar

__all__ = ["Lock", "PerLoop", "Semaphore", "map_bounded", "notify", "offload", "sleep"]

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class PerLoop(Generic[_Item]):
    """One value for each event loop, since locks and sockets belong to the loop that used them."""

    def __init__(self, build: Callable[[], _Item]) -> None:
        self._build = build
        self._values: dict[asyncio.AbstractEventLoop, _Item] = {}

    def get(self) -> _Item:
        loop = asyncio.get_running_loop()
        if loop not in self._values:
            for known in list(self._values):
                if known.is_closed():
                    self._values.pop(known, None)
            self._values[loop] = self._build()
        return self._values[loop]


async def map_bounded(
    function: Callable[[_Item], Awaitable[_Result]], items: Iterable[_Item], limit: int
) -> list[_Result]:
    """`function` of each item, in order, `limit` at a time.

    After a failure nothing new starts; what is under way finishes, and then it is raised.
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

    await asyncio.gather(*(work() for _ in range(max(limit, 1))))
    if failures:
        raise failures[min(failures)]
    return [results[index] for index in range(len(results))]


async def notify(callback: Callable[..., object] | None, *arguments: object) -> object:
    """Call a user's callback, if there is one. It may be a coroutine function."""
    result = callback(*arguments) if callback else None
    return await result if isawaitable(result) else result


async def offload(function: Callable[..., _Result], *arguments: object) -> _Result:
    """Run disk work without stalling the event loop."""
    return await asyncio.to_thread(function, *arguments)
