"""What blocking code needs where asyncio code needs `async_primitives`, under the same names."""

from collections.abc import Callable, Iterable
from threading import Event, Lock, Semaphore
from time import sleep
from typing import Generic, TypeVar

__all__ = ["Lock", "PerLoop", "Semaphore", "map_bounded", "notify", "offload", "sleep"]

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class PerLoop(Generic[_Item]):
    """One value, shared by every thread."""

    def __init__(self, build: Callable[[], _Item]) -> None:
        self._value = build()

    def get(self) -> _Item:
        return self._value


def map_bounded(
    function: Callable[[_Item], _Result], items: Iterable[_Item], limit: int
) -> list[_Result]:
    """`function` of each item, in order, `limit` at a time.

    After a failure nothing new starts; what is under way finishes, and then it is raised.
    """
    from concurrent.futures import ThreadPoolExecutor
    from contextvars import Context, copy_context

    failed = Event()

    def work(context: Context, item: _Item) -> list[_Result]:
        try:
            return [] if failed.is_set() else [context.run(function, item)]
        except BaseException:
            failed.set()
            raise

    with ThreadPoolExecutor(max(limit, 1)) as threads:
        try:
            futures = [threads.submit(work, copy_context(), item) for item in items]
            return [result for future in futures for result in future.result()]
        finally:
            # Ctrl-C must not leave the queue running.
            failed.set()


def notify(callback: Callable[..., object] | None, *arguments: object) -> object:
    """Call a user's callback, if there is one."""
    return callback(*arguments) if callback else None


def offload(function: Callable[..., _Result], *arguments: object) -> _Result:
    return function(*arguments)
