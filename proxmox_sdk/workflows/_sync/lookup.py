# Generated from proxmox_sdk/workflows/_async/lookup.py by `python -m codegen generate`. Do not edit.
"""Lists guests and nodes, making up for what /cluster/resources does not know yet."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.sync_primitives import map_bounded
from proxmox_sdk.workflows.guest_info import GuestInfo, guests_in

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api
    from proxmox_sdk.api._sync.lxc import LxcItemApi
    from proxmox_sdk.api._sync.qemu import QemuItemApi
    from proxmox_sdk.models import ClusterResource

READS_AT_ONCE = 4
# More unnamed guests than this is a node that has stopped reporting, not a few new ones.
_MOST_UNNAMED = 50


def guest_api(api: Api, guest: GuestInfo) -> QemuItemApi | LxcItemApi:
    node = api.nodes(guest.node)
    return node.qemu(guest.vmid) if guest.kind == "vm" else node.lxc(guest.vmid)


def list_nodes(api: Api) -> dict[str, ClusterResource]:
    rows = api.cluster.resources.get(type="node")
    return {row.node: row for row in rows if row.type == "node" and row.node}


def list_guests(api: Api) -> list[GuestInfo]:
    return guests_in(api.cluster.resources.get(type="vm"))


def list_named_guests(api: Api) -> list[GuestInfo]:
    """All guests. One made in the last ten seconds is listed unnamed, so its node is asked."""
    guests = list_guests(api)
    unnamed = [guest for guest in guests if guest.name is None]
    if not unnamed:
        return guests
    nodes = list_nodes(api)
    up = {name for name, node in nodes.items() if node.status != "offline"}
    fresh = [guest for guest in unnamed if guest.node in up][:_MOST_UNNAMED]

    def ask(guest: GuestInfo) -> GuestInfo:
        try:
            return current_info(api, guest)
        except ProxmoxError:
            return guest

    asked = {guest.vmid: guest for guest in map_bounded(ask, fresh, READS_AT_ONCE)}
    return [asked.get(guest.vmid, guest) for guest in guests]


def current_info(api: Api, guest: GuestInfo) -> GuestInfo:
    """Whatever has this id on this node, as the node itself reports it."""
    now = guest_api(api, guest).status.current.get()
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
