"""What `usage` finds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.plain_data import PlainData

Sizing = Literal["starved", "oversized", "fits", "unknown"]


@dataclass(frozen=True)
class Measure(PlainData):
    """One kind of load, over the time in which there was any to measure.

    Attributes:
        average: The mean.
        p95: The 95th percentile of the samples, if there are twelve or more.
        peak: The highest minute.
        chart: The highest sample in each equal part of the period, oldest first.
    """

    average: float
    p95: float | None
    peak: float
    chart: tuple[float | None, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class GuestUsage(PlainData):
    """What a guest used while it ran. The measures are `None` if it never did.

    Attributes:
        guest: The guest, as last seen.
        since: The start of the period, in seconds since the epoch.
        ran: The share of the period in which it is known to have run, from 0 to 1.
        verdict: starved, oversized, fits or unknown.
        reasons: What the verdict rests on, and what limits the figures.
        cpu: Shares of the cores that it has now.
        memory: Shares of the memory that it has now.
        network: Bytes a second, in and out.
        disk: Bytes a second, read and written.
    """

    guest: GuestInfo
    since: int
    ran: float
    verdict: Sizing
    reasons: tuple[str, ...] = ()
    cpu: Measure | None = None
    memory: Measure | None = None
    network: Measure | None = None
    disk: Measure | None = None

    def __str__(self) -> str:
        return "; ".join([f"{self.guest}: {self.verdict}", *self.reasons])


@dataclass(frozen=True)
class NodeUsage(PlainData):
    """What a node used.

    Attributes:
        name: The node.
        ran: The share of the period that it has figures for, from 0 to 1.
        cpu: Shares of its cores.
        memory: Shares of its memory, with ZFS's cache.
    """

    name: str
    ran: float
    cpu: Measure | None = None
    memory: Measure | None = None


@dataclass(frozen=True)
class StorageUsage(PlainData):
    """How full a storage was, and when it will be full.

    Attributes:
        name: The storage.
        node: Its node, unless it is shared.
        used: Bytes in use now.
        total: Its size in bytes.
        outlook: When it will be full, or why that cannot be said.
        space: Shares of its size.
        growth: Bytes a day, if it grows steadily.
        full_at: When it will be full at that rate, in seconds since the epoch.
    """

    name: str
    node: str | None
    used: int
    total: int
    outlook: str
    space: Measure | None = None
    growth: int | None = None
    full_at: int | None = None

    def __str__(self) -> str:
        return f"{self.name} on {self.node}" if self.node else self.name


@dataclass(frozen=True)
class ClusterUsage(PlainData):
    """What guests, nodes and storages used. Each list has the most telling first.

    Attributes:
        summary: All of it in one line.
        since: The start of the period, in seconds since the epoch.
        guests: The starved, the oversized, those that fit, and the rest. Templates are left out.
        nodes: The busiest first.
        storages: Those that will be full first, and then the fullest.
        unavailable: The parts that could not be read, and why.
    """

    summary: str
    since: int
    guests: tuple[GuestUsage, ...] = ()
    nodes: tuple[NodeUsage, ...] = ()
    storages: tuple[StorageUsage, ...] = ()
    unavailable: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.summary
