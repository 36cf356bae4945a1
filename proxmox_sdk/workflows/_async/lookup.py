"""Lists guests and nodes, making up for what /cluster/resources does not know yet."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.async_primitives import map_bounded
from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.guest_info import GuestInfo, GuestKind, guests_in

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.api._async.lxc import AsyncLxcItemApi
    from proxmox_sdk.api._async.qemu import AsyncQemuItemApi
    from proxmox_sdk.models import ClusterResource

READS_AT_ONCE = 4
# More unnamed guests than this is a node that has stopped reporting, not a few new ones.
_MOST_UNNAMED = 50


def guest_api(api: AsyncApi, guest: GuestInfo) -> AsyncQemuItemApi | AsyncLxcItemApi:
    node = api.nodes(guest.node)
    return node.qemu(guest.vmid) if guest.kind == "vm" else node.lxc(guest.vmid)


async def list_nodes(api: AsyncApi) -> dict[str, ClusterResource]:
    rows = await api.cluster.resources.get(type="node")
    return {row.node: row for row in rows if row.type == "node" and row.node}


async def list_guests(api: AsyncApi) -> list[GuestInfo]:
    return guests_in(await api.cluster.resources.get(type="vm"))


async def list_named_guests(api: AsyncApi) -> list[GuestInfo]:
    """All guests. One made in the last ten seconds is listed unnamed, so its node is asked."""
    guests = await list_guests(api)
    unnamed = [guest for guest in guests if guest.name is None]
    if not unnamed:
        return guests
    up = await _nodes_up(api)
    fresh = [guest for guest in unnamed if guest.node in up][:_MOST_UNNAMED]

    async def ask(guest: GuestInfo) -> GuestInfo:
        try:
            return await current_info(api, guest)
        except ProxmoxError:
            return guest

    asked = {guest.vmid: guest for guest in await map_bounded(ask, fresh, READS_AT_ONCE)}
    return [asked.get(guest.vmid, guest) for guest in guests]


async def with_current_names(api: AsyncApi, guests: list[GuestInfo]) -> list[GuestInfo]:
    """The listing keeps an old name for ten seconds, after a renaming or when an id is reused."""
    up = await _nodes_up(api) if guests else ()
    names: dict[int | None, str | None] = {}

    async def ask(place: tuple[str, GuestKind]) -> None:
        node = api.nodes(place[0])
        with suppress(ProxmoxError):
            rows = await (node.qemu if place[1] == "vm" else node.lxc).get()
            names.update({row.vmid: row.name for row in rows})

    places = sorted({(guest.node, guest.kind) for guest in guests if guest.node in up})
    await map_bounded(ask, places, READS_AT_ONCE)
    return [replace(guest, name=names.get(guest.vmid, guest.name)) for guest in guests]


async def _nodes_up(api: AsyncApi) -> set[str]:
    return {name for name, node in (await list_nodes(api)).items() if node.status != "offline"}


async def current_info(api: AsyncApi, guest: GuestInfo) -> GuestInfo:
    """Whatever has this id on this node, as the node itself reports it."""
    now = await guest_api(api, guest).status.current.get()
    # A paused VM is "running" by its process, and "paused" only by QEMU's own word.
    status = str(getattr(now, "qmpstatus", None) or now.status or "unknown")
    return replace(
        guest,
        name=now.name,
        status="paused" if status in ("prelaunch", "suspended") else status,
        template=bool(now.template),
        tags=tuple(now.tags or ()),
        lock=now.lock,
        ha_state=(now.ha.state or "queued") if now.ha and now.ha.managed else None,
        uptime=now.uptime,
        cpu=now.cpu,
        cpus=now.cpus,
        mem=now.mem,
        maxmem=now.maxmem,
        maxdisk=now.maxdisk,
    )
