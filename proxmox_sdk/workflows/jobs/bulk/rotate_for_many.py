"""Rotates the snapshots of many guests."""

from __future__ import annotations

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
    Keep,
    Label,
    OnNode,
    WithMemory,
    WithTag,
)
from proxmox_sdk.workflows.jobs.snapshots import rotate_snapshots as of_one
from proxmox_sdk.workflows.phrases import Deed


@cluster_job(
    section="Keep and go back",
    operations=["*_snapshot_post"],
    replaces=[],
    privileges="VM.Snapshot",
    synonyms="rotate the snapshots of all guests",
    command=None,
)
async def rotate_snapshots(
    draft: AsyncDraft,
    label: Label,
    *,
    keep: Keep = 7,
    memory: WithMemory = False,
    tag: WithTag = None,
    pool: InPool = None,
    node: OnNode = None,
    guests: Guests = None,
    all_guests: AllGuests = False,
    concurrency: Concurrency = 4,
    check: Check = True,
) -> AsyncCarryOut[BulkResult]:
    """Rotate the snapshots of the guests of a tag, pool, node or list, or all.

    If one fails, the others are still done.
    """
    return await for_each_guest(
        draft,
        Deed("rotate", "rotated") + f" the {of_one.checked_label(label)} snapshots of",
        lambda guest: of_one.rotate_snapshots.plan(guest, label, keep=keep, memory=memory),
        Selection(tag, pool, node, guests, all_guests),
        AsyncBatch(concurrency, check),
    )
