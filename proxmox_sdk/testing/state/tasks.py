"""Work that takes time. Nothing runs in the background: each request first catches up."""

import heapq
import itertools
import math
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass, field

from proxmox_sdk.testing.refusals import NotModelled, Refusal

# What comes before the one `yield` happens at the start, and the rest when the time is up.
Steps = Generator[None, None, None]

_FIRST_PID = 0x1000


@dataclass(slots=True, eq=False)
class Task:
    node: str
    type: str
    id: str
    user: str
    pid: int
    started: int
    ended: int | None = None
    outcome: str | None = None
    log: list[str] = field(default_factory=list)
    warnings: int = 0
    steps: Steps | None = None

    @property
    def pstart(self) -> int:
        return self.pid * 25

    @property
    def upid(self) -> str:
        numbers = f"{self.pid:08X}:{self.pstart:08X}:{self.started:08X}"
        return f"UPID:{self.node}:{numbers}:{self.type}:{self.id}:{self.user}:"

    @property
    def failed(self) -> bool:
        return self.outcome is not None and not self.log[-1].startswith(("TASK OK", "TASK WARN"))

    def warn(self, message: str) -> None:
        self.warnings += 1
        self.log.append(f"WARN: {message}")

    def end(self, error: str | None, when: float) -> None:
        self.steps, self.ended = None, int(when)
        verdict = f"WARNINGS: {self.warnings}" if self.warnings else "OK"
        if error:
            *before, verdict = error.strip().splitlines()
            self.log += before
        self.outcome = verdict
        self.log.append(f"TASK ERROR: {verdict}" if error else f"TASK {verdict}")


Work = Callable[[Task], Steps]


@dataclass(frozen=True)
class Mishap:
    """What a test has in store for the next task, or the next of one type."""

    message: str
    type: str | None
    fatal: bool


class Tasks:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.by_upid: dict[str, Task] = {}
        self.mishaps: list[Mishap] = []
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._numbers = itertools.count(_FIRST_PID)
        self._replaying: float | None = None

    def record(self, node: str, type: str, id: object, user: str, started: float) -> Task:
        task = Task(node, type, str(id), user, next(self._numbers), int(started))
        self.by_upid[task.upid] = task
        return task

    def start(
        self, node: str, type: str, id: object, user: str, work: Work, *, instant: bool = False
    ) -> Task:
        task = self.record(node, type, id, user, time.time())
        task.steps = work(task)
        try:
            next(task.steps)
        except NotModelled:
            del self.by_upid[task.upid]
            raise
        except Refusal as refusal:
            task.end(refusal.message, time.time())
            return task
        mishap = self._take_mishap(type)
        if mishap and not mishap.fatal:
            task.warn(mishap.message)
        error = mishap.message if mishap and mishap.fatal else None
        if instant:
            self.finish(task, error)
        else:
            self.later(lambda: self.finish(task, error))
        return task

    def finish(self, task: Task, error: str | None = None) -> None:
        """Carry out the rest of the work or, given an error, only its cleaning up."""
        if task.steps is None:
            return
        try:
            if error:
                task.steps.throw(Refusal(error))
            else:
                next(task.steps, None)
        except Refusal as refusal:
            error = refusal.message
        task.end(error, time.time())

    def later(self, action: Callable[[], object], seconds: float | None = None) -> None:
        now = time.monotonic() if self._replaying is None else self._replaying
        due = now + (self.seconds if seconds is None else seconds)
        heapq.heappush(self._due, (due, next(self._numbers), action))

    def catch_up(self, *, everything: bool = False) -> None:
        now = time.monotonic()
        while self._due and self._due[0][0] <= (math.inf if everything else now):
            due, _, action = heapq.heappop(self._due)
            # What follows from an event is timed from the event, not from this late look at it.
            self._replaying = min(due, now)
            try:
                action()
            finally:
                self._replaying = None

    def _take_mishap(self, type: str) -> Mishap | None:
        mishap = next((each for each in self.mishaps if each.type in (None, type)), None)
        if mishap:
            self.mishaps.remove(mishap)
        return mishap
