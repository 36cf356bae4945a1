"""What a task reports, and how long to keep asking."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import Any

from proxmox_sdk.core.call import Reply
from proxmox_sdk.core.deadlines import check_timeout, seconds_left
from proxmox_sdk.core.errors import (
    NodeUnreachableError,
    ProxmoxError,
    UnexpectedReplyError,
)

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0
_SHARE_OF_WAIT = 1 / 16
# With the poll itself, under a second.
_LONGEST_ALERT_PAUSE = 0.8
# For all the waits of one client, until each pauses for the longest time.
_POLLS_IN_A_SECOND = 50
# Long enough for a node's API to restart, or the node itself.
_LONGEST_SILENCE = 300.0
_SHORTEST_POLL_TIMEOUT = 1.0


@dataclass(frozen=True)
class TaskStatus:
    """Where a task stands. `exit_status` is `OK`, `WARNINGS: n` or an error, once it has ended."""

    running: bool
    exit_status: str | None = None

    @property
    def succeeded(self) -> bool:
        """Whether the task has ended well, with or without warnings."""
        ended_well = re.fullmatch(r"OK|WARNINGS: \d+", self.exit_status or "")
        return not self.running and ended_well is not None


@dataclass(frozen=True)
class TaskResult:
    """A task that succeeded.

    Attributes:
        warnings: The warnings in its log.
        value: What the server answered where it started no task.
    """

    upid: str | None
    exit_status: str = "OK"
    warnings: tuple[str, ...] = ()
    value: Any = None


@dataclass(frozen=True)
class TaskProgress:
    """The new lines of a task's log, and the last percentage that the log has shown."""

    lines: tuple[str, ...]
    percent: float | None = None


class Patience:
    """Paces one wait: quick at first, slower later, and over at its timeout or the deadline."""

    def __init__(self, timeout: float | None) -> None:
        check_timeout(timeout)
        self._began = self._last_heard = monotonic()
        limits = [each for each in (timeout, seconds_left()) if each is not None]
        self._deadline = self._began + min(limits, default=math.inf)
        self._pause = _FIRST_PAUSE

    @property
    def waited(self) -> float:
        return monotonic() - self._began

    def heard(self) -> None:
        self._last_heard = monotonic()

    def poll_timeout(self, usual: float) -> float:
        return min(usual, max(self._deadline - monotonic(), _SHORTEST_POLL_TIMEOUT))

    def next_pause(self) -> float | None:
        """Seconds until the next poll, or None to give up."""
        left = self._deadline - monotonic()
        is_lost = self._deadline == math.inf and monotonic() - self._last_heard > _LONGEST_SILENCE
        if left <= 0 or is_lost:
            return None
        return min(self._usual_pause(), left)

    def _usual_pause(self) -> float:
        pause, self._pause = self._pause, min(self._pause * 1.5, _LONGEST_PAUSE)
        return pause


class Alertness(Patience):
    """For a poll that is one cheap request. It is late by a small share of the time waited."""

    def __init__(self, timeout: float | None, pausing: set[object]) -> None:
        """`pausing` are the client's waits that are between two polls."""
        super().__init__(timeout)
        self._pausing = pausing

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._pausing.add(self)
        try:
            yield
        finally:
            self._pausing.discard(self)

    def _usual_pause(self) -> float:
        alone = min(max(self.waited * _SHARE_OF_WAIT, _FIRST_PAUSE), _LONGEST_ALERT_PAUSE)
        return max(alone, min((len(self._pausing) + 1) / _POLLS_IN_A_SECOND, _LONGEST_PAUSE))


def may_pass(error: ProxmoxError) -> bool:
    """Whether a poll that failed like this is worth repeating."""
    is_unexplained = type(error) is ProxmoxError and error.status is not None
    return is_unexplained or isinstance(error, NodeUnreachableError | UnexpectedReplyError)


def read_status(reply: Reply) -> TaskStatus:
    data = reply.data
    state = data.get("status") if isinstance(data, dict) else None
    if state not in ("running", "stopped"):
        raise UnexpectedReplyError("the reply is not a task's status", request=str(reply.call))
    exit_status = data.get("exitstatus")
    return TaskStatus(state == "running", str(exit_status).strip() if exit_status else None)


def read_log(reply: Reply) -> tuple[list[str], int | None]:
    """The lines in one page of a log, and the length of the whole log if the reply gives it."""
    envelope = reply.envelope()
    rows, total = envelope["data"] or [], envelope.get("total")
    if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
        raise UnexpectedReplyError("the reply is not a task's log", request=str(reply.call))
    # An empty log has one made-up row, which would shift every later line.
    if rows == [{"n": 1, "t": "no content"}]:
        return [], 0
    lines = ["" if row.get("t") is None else str(row["t"]) for row in rows]
    return lines, total if isinstance(total, int) else None


def last_percent(lines: Sequence[str]) -> float | None:
    # A backup's closing lines give the share of zeroes and of reused data, which is no progress.
    progress = (line for line in lines if not re.search("sparse|reused|zero|deduplicat", line))
    found = re.findall(r"(?<![\d.])(\d{1,3}(?:\.\d+)?)(?:/100)? ?%", "\n".join(progress))
    return next((float(number) for number in reversed(found) if float(number) <= 100), None)


def warnings_in(lines: Sequence[str]) -> tuple[str, ...]:
    return tuple(match[1] for line in lines if (match := re.search(r"\bWARN: (.*)", line)))
