"""Finds a guest's backups on every storage of its node."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.placement import list_volumes, storages
from proxmox_sdk.workflows.volumes import Volume, is_of_other_kind

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def list_backups(api: AsyncApi, guest: GuestInfo) -> tuple[list[Volume], list[str]]:
    """The guest's backups, newest first, and the reasons why there may be more."""
    found: list[Volume] = []
    gaps = []
    known = await storages(api, guest.node, "backup")
    for storage, row in known.items():
        if row.active is False:
            gaps.append(f"storage {storage} is not available")
            continue
        try:
            here = await list_volumes(api, guest.node, storage, "backup", guest.vmid)
            path = f"/storage/{storage}"
            # Without these two privileges Proxmox VE answers with an empty list.
            if not here and await foresight.lacks(api, path, "Datastore.AllocateSpace"):
                gaps.append(f"seeing backups needs Datastore.AllocateSpace on {path}")
        except ProxmoxError as error:
            gaps.append(f"storage {storage}: {error}")
        else:
            found += [each for each in here if not is_of_other_kind(each, guest.kind)]
    if not found and await foresight.lacks(api, f"/vms/{guest.vmid}", "VM.Backup"):
        gaps.append(f"seeing backups needs VM.Backup on /vms/{guest.vmid}")
    if not known:
        gaps.append(f"this user sees no storage for backups on {guest.node}")
    return sorted(found, key=lambda backup: -(backup.created or 0)), gaps
