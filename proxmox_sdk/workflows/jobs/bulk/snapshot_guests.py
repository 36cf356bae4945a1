"""Takes a snapshot of many guests."""

from __future__ import annotations

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.results import BulkResult
from proxmox_sdk.workflows.guests.selection import Selection
from proxmox_sdk.workflows.jobs.bulk.each_guest import for_each_guest
from proxmox_sdk.workflows.jobs.parameters import (
    AllGuests,
    Check,
    Concurrency,
    Guests,
    InPool,
    NewSnapshot,
    OnNode,
    SnapshotNotes,
    WithMemory,
    WithTag,
)
from proxmox_sdk.workflows.jobs.snapshots.take_snapshot import snapshot
from proxmox_sdk.workflows.phrases import Deed


@cluster_job(
    section="Keep and go back",
    operations=["*_snapshot_post"],
    replaces=[],
    privileges="VM.Snapshot",
    synonyms="snapshot all guests",
    command=None,
)
async def snapshot_guests(
    draft: AsyncDraft,
    name: NewSnapshot,
    *,
    description: SnapshotNotes = None,
    memory: WithMemory = False,
    tag: WithTag = None,
    pool: InPool = None,
    node: OnNode = None,
    guests: Guests = None,
    all_guests: AllGuests = False,
    concurrency: Concurrency = 4,
    check: Check = True,
) -> AsyncCarryOut[BulkResult]:
    """Take a snapshot of each guest of a tag, pool, node or list, or all.

    If one fails, the others are still done.
    """
    return await for_each_guest(
        draft,
        Deed("take", "took") + f" snapshot {inputs.snapshot_name(name)} of",
        lambda guest: snapshot.plan(guest, name, description=description, memory=memory),
        Selection(tag, pool, node, guests, all_guests),
        AsyncBatch(concurrency, check),
    )
