"""Takes a snapshot."""

from __future__ import annotations

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.jobs.parameters import (
    NewSnapshot,
    SnapshotNotes,
    WithMemory,
)
from proxmox_sdk.workflows.jobs.snapshots.snapshot_steps import add_snapshot_step
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Keep and go back",
    operations=["*_snapshot_post"],
    privileges="VM.Snapshot",
    synonyms="checkpoint, restore point, save state",
    example="web before-upgrade",
    tool="snapshot_guest",
    bulk="snapshot_guests",
)
async def snapshot(
    draft: AsyncGuestDraft,
    name: NewSnapshot,
    *,
    description: SnapshotNotes = None,
    memory: WithMemory = False,
) -> None:
    """Take a snapshot of a VM or container."""
    name = inputs.snapshot_name(name)
    state = await draft.look(Deed("take", "took") + f" snapshot {name} of")
    await add_snapshot_step(draft, state, name, description, memory=memory)
