"""Whether a guest is starved or oversized."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.jobs.usage.series import NEARLY_A_DAY, Series, Window
from proxmox_sdk.workflows.jobs.usage.usage_types import GuestUsage, Measure

if TYPE_CHECKING:
    from proxmox_sdk.models import GuestRrdSample as Sample

# Of the 95th percentile.
_FULL = 0.9
# Of the peak: with half as much, a fifth would still be free.
_IDLE = 0.4
# Percent of the time in which something waited. Only PVE 9 records it.
_CPU_PRESSURE, _MEMORY_PRESSURE = 25, 10
_GIB = 2**30
_FROM_OUTSIDE = "no balloon driver reports its memory, so the figure is what the node holds for it"


class GuestHistory:
    """A guest's samples, measured by the size that it has now. Stopped, it has no load in them."""

    def __init__(
        self,
        guest: GuestInfo,
        window: Window,
        averages: Sequence[Sample],
        maxima: Sequence[Sample],
    ) -> None:
        self._guest, self._window, self._averages = guest, window, averages
        last = next((row for row in reversed(averages) if row.maxcpu and row.maxmem), None)
        self._cores = cores = guest.cpus or (last and last.maxcpu) or 1
        self._bytes = size = guest.maxmem or (last and last.maxmem) or 1
        self._cpu = self._series(lambda it: it.cpu and it.cpu * (it.maxcpu or cores) / cores)
        self._usage = GuestUsage(
            guest,
            window.since,
            self._cpu.share,
            "unknown",
            cpu=self._cpu.measure(maxima),
            memory=self._series(lambda it: it.mem and it.mem / size).measure(maxima),
            network=self._series(lambda it: _both(it.netin, it.netout)).measure(maxima),
            disk=self._series(lambda it: _both(it.diskread, it.diskwrite)).measure(maxima),
        )

    @property
    def looks_full(self) -> bool:
        return self._cpu.is_enough and _is_full(self._usage.memory)

    def reports_memory(self) -> bool | None:
        """Whether the memory is the guest's own figure. The samples of PVE 8 do not tell.

        Without a balloon driver, a VM's is a copy of what it takes on the node.
        """
        if self._guest.kind == "container":
            return True
        same = self._series(lambda it: it.mem == it.memhost if it.memhost else None).points
        return sum(value for _, _, value in same) < len(same) / 2 if same else None

    def judged(self, reports_memory: bool | None) -> GuestUsage:
        usage = self._usage
        if not self._cpu.points:
            return replace(usage, reasons=("no history of it running in this period",))
        if not self._cpu.is_enough:
            return replace(usage, reasons=(self._cpu.shortfall,))
        is_in_doubt = self.looks_full and not reports_memory
        limits = [_FROM_OUTSIDE] if reports_memory is False or is_in_doubt else []
        if lacks := self._lacks(trusts_memory=bool(reports_memory)):
            return replace(usage, verdict="starved", reasons=(*lacks, *limits))
        spare = self._spare()
        if spare and self._cpu.seconds < NEARLY_A_DAY:
            return replace(usage, reasons=("too little history to call it oversized", *limits))
        if spare:
            return replace(usage, verdict="oversized", reasons=(*spare, *limits))
        return replace(usage, verdict="unknown" if is_in_doubt else "fits", reasons=tuple(limits))

    def _lacks(self, *, trusts_memory: bool) -> list[str]:
        found, cpu, memory = [], self._usage.cpu, self._usage.memory
        if cpu and _is_full(cpu):
            found.append(f"CPU is at {cpu.p95:.0%} or more for a twentieth of the time")
        if memory and trusts_memory and _is_full(memory):
            cache = ", counting its own cache" if self._guest.kind == "vm" else ""
            found.append(
                f"memory is at {memory.p95:.0%} or more for a twentieth of the time{cache}"
            )
        for what, waits, limit in (
            ("a CPU", self._series(lambda it: it.pressurecpusome), _CPU_PRESSURE),
            ("memory", self._series(lambda it: it.pressurememorysome), _MEMORY_PRESSURE),
        ):
            if (percent := waits.p95() or 0) >= limit:
                found.append(f"when busy, it waits for {what} {percent:.0f}% of the time")
        return found

    def _spare(self) -> list[str]:
        """The node's figure for a VM's memory is never too low, so it does for this."""
        found, cpu, memory = [], self._usage.cpu, self._usage.memory
        if cpu and self._cores >= 2 and cpu.peak <= _IDLE:
            found.append(f"it used at most {cpu.peak * self._cores:.1f} of {self._cores:g} cores")
        if memory and self._bytes >= _GIB and memory.peak <= _IDLE:
            size = self._bytes / _GIB
            found.append(f"it used at most {memory.peak * size:.1f} of {size:.4g} GiB")
        return found

    def _series(self, of: Callable[[Sample], float | None]) -> Series[Sample]:
        return Series(self._window, self._averages, of)


def most_telling_first(usage: GuestUsage) -> tuple[int, float, int]:
    """Among the oversized, by the memory that is spare. Among the rest, by load."""
    rank = ("starved", "oversized", "fits", "unknown").index(usage.verdict)
    weight = max((each.p95 or 0 for each in (usage.cpu, usage.memory) if each), default=0)
    if usage.verdict == "oversized" and usage.memory:
        weight = (1 - usage.memory.peak) * (usage.guest.maxmem or 0)
    return rank, -weight, usage.guest.vmid


def _is_full(measure: Measure | None) -> bool:
    return bool(measure and (measure.p95 or 0) >= _FULL)


def _both(one: float | None, other: float | None) -> float | None:
    return other if one is None else one + (other or 0)
