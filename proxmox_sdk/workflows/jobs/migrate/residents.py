"""A node's guests by its own word, which unlike the cluster's listing does not lag."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import LxcSummary, QemuSummary


async def residents(api: AsyncApi, node: str) -> list[GuestInfo]:
    """They lack their pool and their HA state."""
    vms, containers = await api.nodes(node).qemu.get(), await api.nodes(node).lxc.get()
    rows: list[tuple[GuestKind, QemuSummary | LxcSummary]] = [("vm", row) for row in vms]
    rows += [("container", row) for row in containers]
    guests = [
        GuestInfo(
            row.vmid,
            kind,
            node,
            row.name,
            row.status or "unknown",
            bool(row.template),
            tuple(row.tags or ()),
            lock=row.lock,
            mem=row.mem,
            maxmem=row.maxmem,
        )
        for kind, row in rows
        if row.vmid is not None
    ]
    return sorted(guests, key=lambda guest: guest.vmid)


async def running_on(api: AsyncApi, node: str) -> list[GuestInfo]:
    """All that are not known to be stopped."""
    return [guest for guest in await residents(api, node) if guest.status != "stopped"]
