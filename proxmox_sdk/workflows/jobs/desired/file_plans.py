"""Compares a file with the cluster, and makes a plan for each thing that differs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.engine.batch import plan_part
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.engine.sweep import sweep
from proxmox_sdk.workflows.guests.cluster_listing import Listing, why_hidden
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.guests.matching import one_guest
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.read_config import with_tag_style
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.desired.backup_entries import draft_backup_job, read_backup_jobs
from proxmox_sdk.workflows.jobs.desired.cluster_now import list_now, read_under_ha
from proxmox_sdk.workflows.jobs.desired.file_faults import Faults
from proxmox_sdk.workflows.jobs.desired.file_model import ClusterFile
from proxmox_sdk.workflows.jobs.desired.file_reading import Desired
from proxmox_sdk.workflows.jobs.desired.guest_making import plan_making, unmade
from proxmox_sdk.workflows.jobs.desired.guest_mending import plan_mending, settled_keys
from proxmox_sdk.workflows.jobs.desired.guest_search import Match, match_entries
from proxmox_sdk.workflows.jobs.desired.pool_entries import draft_pool, read_pools
from proxmox_sdk.workflows.jobs.desired.shared_facts import Choices, Shared
from proxmox_sdk.workflows.jobs.retire.delete_guest import delete
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.engine.results import OnProgress


@dataclass
class AsyncFilePlans:
    """Each plan under its place in the file. Guests need the `first`, and the `last` need guests.

    Attributes:
        waiting: For each guest that is as stated, the keys that wait for its reboot.
    """

    first: dict[str, AsyncPlan[Any]] = field(default_factory=dict)
    guests: dict[str, AsyncPlan[Any]] = field(default_factory=dict)
    last: dict[str, AsyncPlan[Any]] = field(default_factory=dict)
    waiting: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


async def plan_file(
    own: AsyncApi, desired: Desired, choices: Choices, on_progress: OnProgress = None
) -> AsyncFilePlans:
    file, faults, plans = desired.file, Faults(desired.title), AsyncFilePlans()
    with sharing_reads(own) as api:
        listing = await list_now(api)
        matches = await match_entries(api, file, listing.guests, faults)
        entries = file.guests.values()
        has_tags = any(it.tags is not None or "tags" in it.config for it in entries)
        styled = await with_tag_style(api, StoredConfig("vm", {}), ["tags"] * has_tags)
        has_ha = any(each.ha is not None for each in entries)
        under_ha = await read_under_ha(api) if has_ha else frozenset[int]()
        shared = Shared(desired, choices, styled.tag_style, under_ha)
        due = await _due(api, matches, shared, faults, plans, listing, on_progress)
        faults.raise_any()

        async def planned(match: Match) -> AsyncPlan[Any] | None:
            with faults.at("guests", match.key):
                return await _plan_guest(api, match, shared, listing)
            return None

        for match, plan in zip(due, await map_bounded(planned, due, READS_AT_ONCE), strict=True):
            if plan and not plan.nothing_to_do:
                plans.guests[f"guests.{match.key}"] = plan
        await _plan_backup_jobs(api, file, matches, listing, faults, plans)
        await _plan_pools(api, file, faults, plans)
        faults.raise_any()
        if any(it.is_new and not it.entry.vmid for it in due) and (why := await why_hidden(api)):
            plans.warnings.append(f"a guest that this user cannot see would be made again: {why}")
    return plans


async def _due(
    api: AsyncApi,
    matches: list[Match],
    shared: Shared,
    faults: Faults,
    plans: AsyncFilePlans,
    listing: Listing,
    on_progress: OnProgress,
) -> list[Match]:
    """Those that are not known to be as stated. What kept one from being read, its plan says."""
    settled: dict[str, list[str]] = {}

    async def visit(match: Match) -> None:
        with faults.at("guests", match.key):
            if (keys := await settled_keys(api, match.guest, match.entry, shared)) is not None:
                settled[match.key] = keys

    kept = [it for it in matches if not (it.is_new or it.blocker or it.entry.state == "absent")]
    await sweep(kept, visit, "compare the guests", on_progress, listing.offline)
    plans.waiting = {str(it.guest): settled[it.key] for it in kept if settled.get(it.key)}
    return [each for each in matches if each.key not in settled]


async def _plan_guest(
    api: AsyncApi, match: Match, shared: Shared, listing: Listing
) -> AsyncPlan[Any]:
    guest, entry = match.guest, match.entry

    async def planning(tracker: AsyncTracker) -> AsyncPlan[Any]:
        if match.is_new:
            return await plan_making(api, guest, match.source, entry, shared)
        if entry.state == "absent":
            return await delete.plan(tracker, stop=True, purge=True)
        return await plan_mending(tracker, entry, shared)

    if match.blocker is None:
        return await plan_part(AsyncTracker(api, guest, offline=listing.offline), planning)
    return _blocked(api, match, match.blocker)


def _blocked(api: AsyncApi, match: Match, blocker: Blocker) -> AsyncPlan[Any]:
    if match.is_new:
        return unmade(api, match.guest, blocker)
    deed = Deed("delete", "deleted") if match.entry.state == "absent" else Deed("change", "changed")
    return AsyncPlan(AsyncDraft(api, deed + f" {match.key}", match.guest, blockers=[blocker]))


async def _plan_pools(
    api: AsyncApi, file: ClusterFile, faults: Faults, plans: AsyncFilePlans
) -> None:
    pools = await read_pools(api) if file.pools else {}
    # A pool is made before its sub-pools, and deleted after them.
    for names, state in ((sorted(file.pools), "present"), (sorted(file.pools)[::-1], "absent")):
        for name in (each for each in names if file.pools[each].state == state):
            with faults.at("pools", name):
                if draft := await draft_pool(api, name, file.pools[name], pools):
                    turn = plans.first if state == "present" else plans.last
                    turn[f"pools.{name}"] = AsyncPlan(draft)


async def _plan_backup_jobs(
    api: AsyncApi,
    file: ClusterFile,
    matches: list[Match],
    listing: Listing,
    faults: Faults,
    plans: AsyncFilePlans,
) -> None:
    jobs = await read_backup_jobs(api) if file.backup_jobs else {}
    ids = {each.key.lower(): each.guest.vmid for each in matches}
    absent = {key.lower() for key, entry in file.guests.items() if entry.state == "absent"}

    def id_of(name: str) -> int:
        key = name.strip().lower()
        if key in absent:
            raise InvalidRequestError(f"{name} is marked absent")
        try:
            return ids.get(key) or one_guest(listing.guests, name).vmid
        except NotFoundError as error:
            raise InvalidRequestError(error.message) from None

    for name, entry in file.backup_jobs.items():
        with faults.at("backup_jobs", name):
            if draft := await draft_backup_job(api, name, entry, jobs.get(name), id_of):
                plans.last[f"backup_jobs.{name}"] = AsyncPlan(draft)
