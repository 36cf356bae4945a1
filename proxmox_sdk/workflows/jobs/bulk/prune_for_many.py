"""Deletes the older backups of many guests."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.results import BulkResult
from proxmox_sdk.workflows.guests.selection import Selection
from proxmox_sdk.workflows.jobs.backup.prune_backups import prune_backups as prune_one
from proxmox_sdk.workflows.jobs.bulk.each_guest import for_each_guest
from proxmox_sdk.workflows.jobs.parameters import (
    AllGuests,
    Check,
    Concurrency,
    Guests,
    InPool,
    KeepDaily,
    KeepHourly,
    KeepLast,
    KeepMonthly,
    KeepWeekly,
    KeepYearly,
    OnNode,
    PrunedStorage,
    WithTag,
)
from proxmox_sdk.workflows.phrases import Deed


@cluster_job(
    section="Keep and go back",
    operations=["node_storage_content_item_delete"],
    replaces=["node_storage_prunebackups_delete"],
    also_reads=["node_storage_get", "node_storage_prunebackups_get"],
    privileges="VM.Backup and Datastore.AllocateSpace",
    risk="destructive",
    synonyms="prune the backups of all guests",
    command=None,
)
async def prune_backups(
    draft: AsyncDraft,
    *,
    keep_last: KeepLast = None,
    keep_hourly: KeepHourly = None,
    keep_daily: KeepDaily = None,
    keep_weekly: KeepWeekly = None,
    keep_monthly: KeepMonthly = None,
    keep_yearly: KeepYearly = None,
    storage: PrunedStorage = None,
    tag: WithTag = None,
    pool: InPool = None,
    node: OnNode = None,
    guests: Guests = None,
    all_guests: AllGuests = False,
    concurrency: Concurrency = 4,
    check: Check = True,
) -> AsyncCarryOut[BulkResult]:
    """Delete the older backups of the guests of a tag, pool, node or list, or all, for good.

    The backups of a guest that no longer exists stay.
    """
    return await for_each_guest(
        draft,
        Deed("prune", "pruned") + " the backups of",
        lambda guest: prune_one.plan(
            guest,
            keep_last=keep_last,
            keep_hourly=keep_hourly,
            keep_daily=keep_daily,
            keep_weekly=keep_weekly,
            keep_monthly=keep_monthly,
            keep_yearly=keep_yearly,
            storage=storage,
        ),
        Selection(tag, pool, node, guests, all_guests),
        AsyncBatch(concurrency, check),
        takes_templates=True,
    )
