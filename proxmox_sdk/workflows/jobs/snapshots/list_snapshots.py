"""Lists a guest's snapshots."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.guests.snapshot import Snapshot
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots


@guest_reading(
    section="Look", operations=["*_snapshot_get"], privileges="VM.Audit", bulk="list_snapshots"
)
async def snapshots(tracker: AsyncTracker) -> list[Snapshot]:
    """List a guest's snapshots, the oldest first."""
    return await list_snapshots(tracker.api, (await tracker.look()).info)
