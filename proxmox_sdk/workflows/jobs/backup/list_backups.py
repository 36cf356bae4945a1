"""Lists a guest's backups."""

from __future__ import annotations

from proxmox_sdk.core.errors import PermissionDeniedError
from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.backup.stored_backups import list_backups
from proxmox_sdk.workflows.volumes import Volume


@guest_reading(
    section="Look",
    operations=["node_storage_content_get"],
    privileges="VM.Backup and Datastore.AllocateSpace",
    bulk="list_backups",
)
async def backups(tracker: AsyncTracker) -> list[Volume]:
    """List a guest's backups, the newest first.

    An empty list means that there are none.
    """
    guest = (await tracker.look()).info
    found, gaps = await list_backups(tracker.api, guest)
    if gaps and not found:
        raise PermissionDeniedError(f"cannot tell if {guest} has backups: {'; '.join(gaps)}")
    return found
