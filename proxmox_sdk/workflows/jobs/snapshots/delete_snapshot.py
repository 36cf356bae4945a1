"""Deletes a snapshot."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.jobs.parameters import (
    SnapshotName,
)
from proxmox_sdk.workflows.jobs.snapshots.snapshot_steps import add_deletion
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.known_snapshots import existing_snapshot


@guest_job(
    section="Keep and go back",
    operations=["*_snapshot_item_delete"],
    privileges="VM.Snapshot",
    risk="destructive",
    synonyms="remove snapshot, drop snapshot",
)
async def delete_snapshot(draft: AsyncGuestDraft, name: SnapshotName) -> None:
    """Delete a snapshot.

    The guest's present state stays as it is.
    """
    name = name.strip()
    state = await draft.look(Deed("delete", "deleted") + f" snapshot {name} of")
    guest = state.info
    draft.block_if_locked(guest)
    await existing_snapshot(draft, guest, name)
    await add_deletion(draft, guest, name)
