"""Chooses the guests of a bulk job, and plans the job for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import NotFoundError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.engine.batch import AsyncBatch, AsyncPartPlanning, plan_part
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.results import BulkResult
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.guests.cluster_listing import Listing, list_cluster, why_hidden
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE, with_current_names
from proxmox_sdk.workflows.guests.matching import pool_name
from proxmox_sdk.workflows.guests.selection import Chosen, Selection
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.phrases import Deed, counted

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def for_each_guest(
    draft: AsyncDraft,
    deed: Deed,
    planning: AsyncPartPlanning,
    selection: Selection,
    batch: AsyncBatch,
    *,
    takes_templates: bool = False,
) -> AsyncCarryOut[BulkResult]:
    """`takes_templates` is for a job that a template can have done to it, if it is named."""
    with sharing_reads(draft.api) as api:
        listing = await list_cluster(api)
        chosen = await _choose(api, listing, selection)
        for guest in chosen.unmatched:
            batch.skip(guest, f"is not a guest {selection}")
        trackers, marks = [], selection.marks
        for guest in chosen.guests:
            if guest.template and not (takes_templates and chosen.named):
                batch.skip(guest, "is a template")
            else:
                by_name = chosen.named.get(guest.vmid, False)
                held = marks.get(guest.vmid, ())
                trackers.append(
                    AsyncTracker(
                        api,
                        guest,
                        by_name=by_name,
                        offline=listing.offline,
                        marks=held,
                        at_once=True,
                    )
                )
        draft.summary = deed + f" {counted(len(trackers))} {selection}".rstrip()
        draft.chooses_guests = not chosen.named
        if not chosen.named:
            draft.warnings += await _left_out(api, listing, selection)
        batch.parts = await map_bounded(
            lambda each: plan_part(each, planning), trackers, READS_AT_ONCE
        )
    return batch.join(draft)


async def _choose(api: AsyncApi, listing: Listing, selection: Selection) -> Chosen:
    try:
        return selection.among(listing.guests, listing.pools)
    except NotFoundError:
        if not selection.by_name:
            raise
    return selection.among(
        await with_current_names(api, listing.guests, listing.offline), listing.pools
    )


async def _left_out(api: AsyncApi, listing: Listing, selection: Selection) -> list[str]:
    warnings = [selection.sub_pools_left_out(listing.pools)]
    if why := await why_hidden(api, selection.pool and pool_name(selection.pool)[0]):
        warnings.append(f"any guest that this user or token cannot see is left out: {why}")
    return list(filter(None, warnings))
