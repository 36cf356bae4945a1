"""What blocking code needs where asyncio code needs `async_primitives`, under the same names."""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar, copy_context
from threading import TIMEOUT_MAX, Event, Lock, Thread
from typing import TypeVar, cast

from proxmox_sdk.core.deadlines import GRACE, no_deadline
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

SharedLock = Lock

# In a worker, an event for each `map_bounded` that it works for, set when that is interrupted.
_interruptions: ContextVar[tuple[Event, ...]] = ContextVar("interruptions", default=())
# On Windows, Ctrl-C does not end a wait for another thread.
_LONGEST_WAIT = 0.25


class WorkerInterrupted(BaseException):
    """Stops a worker whose caller has been interrupted, as a cancellation stops a coroutine."""


class Semaphore:
    """Whoever waits goes first, as in asyncio. `threading`'s lets a thread that has just released
    its slot take it again, so a few busy threads can starve the rest."""

    def __init__(self, slots: int) -> None:
        self._slots, self._next_in_line = threading.Semaphore(slots), Lock()
        self.release = self._slots.release

    def acquire(self, timeout: float = TIMEOUT_MAX) -> bool:
        end = time.monotonic() + timeout
        if not self._next_in_line.acquire(timeout=max(timeout, 0)):
            return False
        try:
            return self._slots.acquire(timeout=min(end - time.monotonic(), timeout))
        finally:
            self._next_in_line.release()

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()


class PerLoop(PerProcess[_Item]):
    """One value, shared by every thread of a process."""

    def for_each(self, function: Callable[[_Item], None]) -> None:
        function(self.get())


def acquire(lock: "Lock | Semaphore", seconds: float | None) -> bool:
    """Whether `lock` was acquired in time."""
    return lock.acquire() if seconds is None else lock.acquire(timeout=min(seconds, TIMEOUT_MAX))


def within(
    seconds: float, function: Callable[[], _Result], abandon: Callable[[], object]
) -> _Result | None:
    """What `function` returns or, after `seconds`, None. `abandon` then has to make it end.

    It runs on a thread, as no socket timeout bounds a name lookup or a reply that drips.
    """
    results: list[_Result] = []
    failures: list[BaseException] = []

    def run() -> None:
        try:
            results.append(function())
        except BaseException as failure:
            failures.append(failure)

    try:
        in_time = _wait_for([_started(run)], seconds)
    except BaseException:
        abandon()
        raise
    if not in_time:
        abandon()
        return None
    if failures:
        raise failures.pop()
    return results[0]


def check_interruption() -> None:
    for interrupted in _interruptions.get():
        if interrupted.is_set():
            raise WorkerInterrupted


def map_bounded(
    function: Callable[[_Item], _Result], items: Iterable[_Item], limit: int
) -> list[_Result]:
    """`function` of each item, in order, `limit` at a time.

    After a failure nothing new starts; what is under way finishes, and then it is raised. After
    Ctrl-C no further request is sent.
    """
    listed = list(enumerate(items))
    pending = iter(listed)
    results: dict[int, _Result] = {}
    failures: dict[int, Exception] = {}
    interruptions: list[BaseException] = []
    interrupted = Event()

    def work() -> None:
        _interruptions.set((*_interruptions.get(), interrupted))
        for index, item in pending:
            if failures or interrupted.is_set():
                return
            try:
                results[index] = function(item)
            except Exception as failure:
                failures[index] = failure
            except BaseException as interruption:
                interruptions.append(interruption)
                interrupted.set()

    workers: list[Event] = []
    try:
        # Python 3.12 starts no thread in an `atexit` function, and a container may have run out.
        with suppress(RuntimeError):
            for _ in range(min(max(limit, 1), len(listed))):
                workers.append(_started(work))
        if not workers:
            copy_context().run(work)
        while not (_wait_for(workers, _LONGEST_WAIT) or interruptions):
            pass
        if interruptions:
            raise interruptions[0]
    except BaseException:
        interrupted.set()
        # A reply that is on its way may still name its task.
        _wait_for(workers, GRACE)
        raise
    if failures:
        raise failures[min(failures)]
    return [results[index] for index in range(len(results))]


def together(first: Callable[[], _Result], second: Callable[[], _Other]) -> tuple[_Result, _Other]:
    """Both at once, as in `map_bounded`. If both fail, the error of the first is raised."""
    both = map_bounded(lambda function: function(), (first, second), 2)
    return cast("tuple[_Result, _Other]", tuple(both))


def notify(callback: Callable[..., object] | None, *arguments: object) -> object:
    """Call a user's callback, if there is one."""
    if callback is None:
        return None
    with no_deadline():
        return callback(*arguments)


def offload(function: Callable[..., _Result], *arguments: object) -> _Result:
    return function(*arguments)


def sleep(seconds: float) -> None:
    if interruptions := _interruptions.get():
        interruptions[-1].wait(seconds)
        check_interruption()
    else:
        time.sleep(seconds)


def _started(function: Callable[[], None]) -> Event:
    """Run `function` on a thread that cannot hold up the program's exit. The event is its end."""
    ended, context = Event(), copy_context()

    def run() -> None:
        try:
            context.run(function)
        finally:
            ended.set()

    Thread(target=run, name="proxmox_sdk", daemon=True).start()
    return ended


def _wait_for(events: Iterable[Event], seconds: float) -> bool:
    end = time.monotonic() + seconds
    for event in events:
        while not event.wait(min(end - time.monotonic(), _LONGEST_WAIT)):
            if time.monotonic() >= end:
                return False
    return True
