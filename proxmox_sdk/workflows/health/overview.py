"""The cluster at a glance."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.phrases import counted
from proxmox_sdk.workflows.plain_data import PlainData

if TYPE_CHECKING:
    from proxmox_sdk.models import ClusterResource


@dataclass(frozen=True)
class NodeInfo(PlainData):
    """A node. What is unknown is `None`.

    Attributes:
        name: Its name.
        status: online, offline or unknown.
        guests: How many guests it has, without templates.
        running: How many of them run.
        cpu: Its CPU load, from 0 to 1.
        cpus: How many CPUs it has.
        mem: Bytes of memory in use.
        maxmem: Bytes of memory in all.
        uptime: Seconds since it started.
    """

    name: str
    status: str
    guests: int
    running: int | None
    cpu: float | None
    cpus: float | None
    mem: int | None
    maxmem: int | None
    uptime: int | None


@dataclass(frozen=True)
class StorageInfo(PlainData):
    """A shared storage, or one node's own. What is unknown is `None`.

    Attributes:
        name: Its name.
        type: Its kind, such as dir or zfspool.
        shared: Whether its nodes see the same data.
        content: What it may hold.
        nodes: The nodes that have it.
        unavailable_on: Those that cannot use it now.
        used: Bytes in use.
        total: Bytes in all.
    """

    name: str
    type: str | None
    shared: bool
    content: tuple[str, ...]
    nodes: tuple[str, ...]
    unavailable_on: tuple[str, ...]
    used: int | None
    total: int | None

    def __str__(self) -> str:
        return self.name if self.shared else f"{self.name} on {self.nodes[0]}"


@dataclass(frozen=True)
class GuestCounts(PlainData):
    """How many guests there are.

    Attributes:
        total: All but templates.
        vms: VMs among them.
        containers: Containers among them.
        running: Those that run.
        stopped: Those that are stopped.
        other: Those that are paused, or on a node that is down.
        templates: Templates, which no other count includes.
    """

    total: int
    vms: int
    containers: int
    running: int
    stopped: int
    other: int
    templates: int


@dataclass(frozen=True)
class Overview(PlainData):
    """Nodes, guests, storage and quorum.

    Attributes:
        cluster: Its name, unless the node is on its own.
        quorate: Whether it has quorum, unless the node is on its own.
        nodes: The nodes, by name.
        guests: How many guests there are.
        storages: Each shared storage once, and any other once for each node.
        unavailable: For each part that is missing or may be incomplete, why.
    """

    cluster: str | None
    quorate: bool | None
    nodes: tuple[NodeInfo, ...]
    guests: GuestCounts
    storages: tuple[StorageInfo, ...]
    unavailable: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        online = sum(node.status == "online" for node in self.nodes)
        parts = [f"{online} of {len(self.nodes)} nodes online"]
        parts += [f"{node.name} {node.status}" for node in self.nodes if node.status != "online"]
        parts += ["no quorum"] if self.quorate is False else []
        parts += [f"{self.guests.running} of {counted(self.guests.total)} running"]
        gaps = f" (incomplete: {', '.join(self.unavailable)})" if self.unavailable else ""
        return (f"{self.cluster}: " if self.cluster else "") + ", ".join(parts) + gaps


def nodes_in(resources: Sequence[ClusterResource], guests: Sequence[GuestInfo]) -> list[NodeInfo]:
    held = Counter(guest.node for guest in guests if not guest.template)
    running = Counter(guest.node for guest in guests if guest.status == "running")
    nodes = [
        NodeInfo(
            name=row.node,
            status=row.status or "unknown",
            guests=held[row.node],
            running=running[row.node] if row.status == "online" else None,
            cpu=row.cpu,
            cpus=row.maxcpu,
            mem=row.mem,
            maxmem=row.maxmem,
            uptime=row.uptime,
        )
        for row in resources
        if row.type == "node" and row.node
    ]
    return sorted(nodes, key=lambda node: node.name)


def storages_in(resources: Sequence[ClusterResource], online: set[str]) -> list[StorageInfo]:
    """Each shared storage once, and each of the others once for every node that has it."""
    groups: dict[tuple[str, str], dict[str, ClusterResource]] = defaultdict(dict)
    for row in resources:
        if row.type == "storage" and row.storage and row.node:
            groups[row.storage, "" if row.shared else row.node][row.node] = row
    return [_storage(name, rows, online) for (name, _), rows in sorted(groups.items())]


def _storage(name: str, rows: Mapping[str, ClusterResource], online: set[str]) -> StorageInfo:
    # A node's last figures outlive it by some minutes.
    usable = {
        node: row for node, row in rows.items() if node in online and row.status == "available"
    }
    fullest = max(usable.values(), key=lambda row: row.disk or 0, default=None)
    first = next(iter(rows.values()))
    return StorageInfo(
        name=name,
        type=first.plugintype,
        shared=bool(first.shared),
        content=tuple(sorted(filter(None, (first.content or "").split(",")))),
        nodes=tuple(sorted(rows)),
        unavailable_on=tuple(sorted(rows.keys() - usable.keys())),
        used=fullest.disk if fullest else None,
        total=fullest.maxdisk if fullest else None,
    )


def usable_on(storage: StorageInfo) -> str | None:
    """A node that can read it."""
    return next((node for node in storage.nodes if node not in storage.unavailable_on), None)


def count_guests(guests: Sequence[GuestInfo]) -> GuestCounts:
    real = [guest for guest in guests if not guest.template]
    kinds, states = Counter(each.kind for each in real), Counter(each.status for each in real)
    return GuestCounts(
        total=len(real),
        vms=kinds["vm"],
        containers=kinds["container"],
        running=states["running"],
        stopped=states["stopped"],
        other=len(real) - states["running"] - states["stopped"],
        templates=len(guests) - len(real),
    )
