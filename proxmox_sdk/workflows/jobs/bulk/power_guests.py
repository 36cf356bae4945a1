"""Starts or stops many guests."""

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
    Force,
    Grace,
    Guests,
    InPool,
    OnNode,
    WithTag,
)
from proxmox_sdk.workflows.jobs.power.actions import power
from proxmox_sdk.workflows.jobs.power.power_rules import DEEDS, Action, power_action


@cluster_job(
    section="Power",
    operations=["*_status_start_post", "*_status_shutdown_post", "*_status_stop_post"],
    replaces=[
        "node_startall_post",
        "node_stopall_post",
        "node_suspendall_post",
        "cluster_bulk_action_guest_start_post",
        "cluster_bulk_action_guest_shutdown_post",
        "cluster_bulk_action_guest_suspend_post",
    ],
    privileges="VM.PowerMgmt",
    interrupts=True,
    synonyms="start all guests, stop all guests, shut down all guests",
    command=None,
)
async def power_guests(
    draft: AsyncDraft,
    action: Action,
    *,
    grace: Grace = None,
    force: Force = False,
    tag: WithTag = None,
    pool: InPool = None,
    node: OnNode = None,
    guests: Guests = None,
    all_guests: AllGuests = False,
    concurrency: Concurrency = 4,
    check: Check = True,
) -> AsyncCarryOut[BulkResult]:
    """Start, stop or pause the guests of a tag, pool, node or list, or all.

    If one fails, the others are still done.
    """
    action = power_action(action, grace, force)
    return await for_each_guest(
        draft,
        DEEDS[action],
        lambda guest: power.plan(guest, action, grace=grace, force=force),
        Selection(tag, pool, node, guests, all_guests),
        AsyncBatch(concurrency, check),
    )
