"""Measures what all guests, nodes and storages have used."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.engine.sweep import by_reason, sweep
from proxmox_sdk.workflows.guests.cluster_listing import why_hidden
from proxmox_sdk.workflows.guests.handle import find_guest
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import current_guests, nodes_among, offline_among
from proxmox_sdk.workflows.jobs.usage.forecast import with_forecast
from proxmox_sdk.workflows.jobs.usage.measuring import read_usage
from proxmox_sdk.workflows.jobs.usage.read_samples import read_samples
from proxmox_sdk.workflows.jobs.usage.series import Series, Window
from proxmox_sdk.workflows.jobs.usage.sizing import most_telling_first
from proxmox_sdk.workflows.jobs.usage.usage_types import (
    ClusterUsage,
    GuestUsage,
    NodeUsage,
    StorageUsage,
)
from proxmox_sdk.workflows.periods import Period
from proxmox_sdk.workflows.phrases import counted, span

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import ClusterResource, NodeRrdSample
    from proxmox_sdk.workflows.engine.results import OnProgress


@dataclass(frozen=True)
class _Place:
    """A node or, with `storage`, a storage that the node can be asked about."""

    node: str
    storage: ClusterResource | None = None

    def __str__(self) -> str:
        if self.storage is None:
            return f"node {self.node}"
        return f"storage {self.storage.storage}" + f" on {self.node}" * (not self.storage.shared)


@cluster_reading(
    section="Look",
    operations=["*_rrddata_get", "node_rrddata_get", "node_storage_rrddata_get"],
    privileges="PVEAuditor",
    synonyms="capacity planning, rightsize, idle vms, busiest, trend, forecast, utilization",
    example="web --period month",
    tool="usage",
)
async def usage(
    api: AsyncApi,
    period: Annotated[Period, Help("Like 3d.")] = "week",
    *,
    guest: Annotated[str | int | None, Help("Name or id.", holds="guest")] = None,
    on_progress: OnProgress = None,
) -> ClusterUsage:
    """Show past load, oversized or starved guests, and when storages fill.

    It gives the average, the 95th percentile and the peak. A guest is starved if its CPU or memory
    is at 90% for a twentieth of the time, and oversized if either never passed 40%.
    """
    window = Window.of(period)
    if guest is not None:
        one = await read_usage(api, (await find_guest(api, guest)).info, window)
        return ClusterUsage(f"Over {span(window.seconds)}, {one}", window.since, (one,))
    resources = await api.cluster.resources.get()
    listed = [each for each in await current_guests(api, resources) if not each.template]
    hidden, members = await why_hidden(api), nodes_among(resources)
    guests: list[GuestUsage] = []
    nodes: list[NodeUsage] = []
    storages: list[StorageUsage] = []

    async def visit(thing: GuestInfo | _Place) -> str | None:
        if isinstance(thing, GuestInfo):
            guests.append(await read_usage(api, thing, window))
        elif thing.storage is None:
            nodes.append(await _node_usage(api, thing.node, window))
        elif thing.storage.maxdisk:
            storages.append(await _storage_usage(api, thing.node, thing.storage, window))
        else:
            return "it is not available"
        return None

    things: list[GuestInfo | _Place] = [*map(_Place, members), *_storages_in(resources)]
    things += sorted(listed, key=_likeliest_first)
    unread = await sweep(things, visit, "read the history", on_progress, offline_among(members))
    guests.sort(key=most_telling_first)
    nodes.sort(key=lambda it: (-max(m.average if m else 0 for m in (it.cpu, it.memory)), it.name))
    storages.sort(key=lambda it: (it.full_at or math.inf, -it.used / it.total, str(it)))
    gaps = by_reason(unread) | ({"guests that this user may not see": hidden} if hidden else {})
    summary = _summary(window, guests, len(listed), storages)
    return ClusterUsage(summary, window.since, (*guests,), (*nodes,), (*storages,), gaps)


def _likeliest_first(guest: GuestInfo) -> tuple[bool, bool, int]:
    """Should time run out, those that are busy now and the large ones have been read."""
    load = max(guest.cpu or 0, (guest.mem or 0) / (guest.maxmem or 1))
    return guest.status == "stopped", load < 0.8, -(guest.maxmem or 0)


def _storages_in(resources: Sequence[ClusterResource]) -> list[_Place]:
    """A shared one once, on a node that has it mounted."""
    places: dict[str, _Place] = {}
    for row in sorted(resources, key=lambda row: not row.maxdisk):
        if row.type == "storage" and row.node:
            place = _Place(row.node, row)
            places.setdefault(str(place), place)
    return list(places.values())


async def _node_usage(api: AsyncApi, name: str, window: Window) -> NodeUsage:
    averages, maxima = await read_samples(api.nodes(name).rrddata, window)
    cpu, memory = Series(window, averages, lambda it: it.cpu), Series(window, averages, _memory)
    return NodeUsage(name, cpu.share, cpu.measure(maxima), memory.measure(maxima))


def _memory(row: NodeRrdSample) -> float | None:
    return row.memused / row.memtotal if row.memused and row.memtotal else None


async def _storage_usage(
    api: AsyncApi, node: str, row: ClusterResource, window: Window
) -> StorageUsage:
    name = str(row.storage)
    averages, maxima = await read_samples(api.nodes(node).storage(name).rrddata, window)
    now = StorageUsage(name, None if row.shared else node, row.disk or 0, row.maxdisk or 0, "")
    return with_forecast(now, window, averages, maxima)


def _summary(
    window: Window, guests: Sequence[GuestUsage], listed: int, storages: Sequence[StorageUsage]
) -> str:
    verdicts = Counter(each.verdict for each in guests)
    whom = counted(listed) if len(guests) == listed else f"only {len(guests)} of {counted(listed)}"
    said = (
        f"Over {span(window.seconds)}, for {whom}: {verdicts['starved']} starved, "
        f"{verdicts['oversized']} oversized, {verdicts['fits']} fitting, "
        f"{verdicts['unknown']} not judged."
    )
    if storages and storages[0].full_at:
        said += f" The storage {storages[0]} is {storages[0].outlook}."
    return said
