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
    """A node, `online`, `offline` or `unknown`. Sizes are bytes, and what is unknown is `None`.

    `guests` and `running` count its guests, without templates.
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
    """A shared storage, or one node's own. Sizes are bytes, and what is unknown is `None`."""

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
    """Templates count only in `templates`. `other` is paused, or on a node that is down."""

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

    `cluster` and `quorate` are `None` for a node that is in no cluster. A part that could not be
    read, or that the user's privileges may have cut short, is named in `unavailable`.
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
