"""The arithmetic on the samples that a node keeps.

PVE 8 has 70 samples for each timeframe and PVE 9 up to 1,440, and after an upgrade one reply has
both kinds. So each sample counts for as long as it lasted.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, Literal, Protocol, Self, TypeVar

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.jobs.usage.usage_types import Measure
from proxmox_sdk.workflows.periods import Period, start_of
from proxmox_sdk.workflows.phrases import DAY, span

Timeframe = Literal["hour", "day", "week", "month", "year"]

FEWEST_SAMPLES = 12
# The period "day" never has a whole day of samples.
NEARLY_A_DAY = 20 * 3600
_TIMEFRAMES: dict[Timeframe, int] = {
    "hour": 3600,
    "day": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 366 * DAY,
}
_SHORTEST = 300
_CELLS = 60


class Timed(Protocol):
    @property
    def time(self) -> int | None: ...


S = TypeVar("S", bound=Timed)


@dataclass(frozen=True)
class Window:
    """The period, and the finest timeframe that covers it."""

    since: int
    until: int
    timeframe: Timeframe

    @classmethod
    def of(cls, period: Period) -> Self:
        now = int(time.time())
        since = start_of(period, now, "period")
        covering = [name for name, length in _TIMEFRAMES.items() if now - since <= length]
        if not covering or now - since < _SHORTEST:
            raise InvalidRequestError(
                f"period is from five minutes to a year, not {span(now - since)}",
                advice="m stands for minutes, and mo for months.",
            )
        return cls(since, now, covering[0])

    @property
    def seconds(self) -> int:
        return self.until - self.since


class Series(Generic[S]):
    """One figure of the samples in the window. A sample that lacks it does not count at all."""

    def __init__(self, window: Window, rows: Sequence[S], of: Callable[[S], float | None]) -> None:
        self._window, self._of = window, of
        starts = [row.time or 0 for row in rows]
        lengths = [max(later - start, 0) for start, later in pairwise(starts)]
        lengths += lengths[-1:] or [60] * len(rows)
        since = window.since
        self.points = [
            (start, length if start >= since else start + length - since, value)
            for row, start, length in zip(rows, starts, lengths, strict=True)
            if length and start + length > since and (value := of(row)) is not None
        ]
        self.seconds = sum(length for _, length, _ in self.points)

    @property
    def share(self) -> float:
        """Of the period."""
        return round(min(self.seconds / self._window.seconds, 1), 2)

    @property
    def is_enough(self) -> bool:
        """To judge by: half of the period, or a week of a long one."""
        needed = min(self._window.seconds / 2, 7 * DAY)
        return len(self.points) >= FEWEST_SAMPLES and self.seconds >= needed

    @property
    def shortfall(self) -> str:
        if len(self.points) < FEWEST_SAMPLES and self.share >= 0.5:
            return f"too little history: {len(self.points)} samples"
        return f"too little history: {span(self.seconds)} of {span(self._window.seconds)}"

    def p95(self) -> float | None:
        left = 0.05 * self.seconds
        for _, length, value in sorted(self.points, key=lambda point: -point[2]):
            left -= length
            if left < 0:
                return round(value, 4) if len(self.points) >= FEWEST_SAMPLES else None
        return None

    def measure(self, highest: Sequence[S]) -> Measure | None:
        """`highest` are the same samples as maxima, since an average flattens a peak."""
        if not self.points:
            return None
        average = sum(length * value for _, length, value in self.points) / self.seconds
        peaks = Series(self._window, highest, self._of).points
        peak = max(value for _, _, value in (*self.points, *peaks))
        return Measure(round(average, 4), self.p95(), round(peak, 4), self._chart())

    def _chart(self) -> tuple[float | None, ...]:
        cells: list[float | None] = [None] * _CELLS
        since, width = self._window.since, self._window.seconds / _CELLS
        for start, length, value in self.points:
            offset = max(start - since, 0)
            for cell in range(int(offset / width), int((offset + length - 1) / width) + 1):
                if cell < _CELLS and value >= (cells[cell] or 0):
                    cells[cell] = value
        return tuple(each and round(each, 4) for each in cells)
