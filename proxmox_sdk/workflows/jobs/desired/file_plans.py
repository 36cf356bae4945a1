"""Compares a file with the cluster, and makes a plan for each thing that differs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.engine.batch import plan_part
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.engine.stages import AsyncStage
from proxmox_sdk.workflows.engine.sweep import sweep
from proxmox_sdk.workflows.guests.cluster_listing import Listing, why_hidden
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.read_config import with_tag_style
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.desired.backup_entries import read_backup_jobs
from proxmox_sdk.workflows.jobs.desired.backup_plans import BackupGuests, plan_backup_job
from proxmox_sdk.workflows.jobs.desired.cluster_now import list_now, read_under_ha
from proxmox_sdk.workflows.jobs.desired.file_faults import Faults
from proxmox_sdk.workflows.jobs.desired.file_model import ClusterFile
from proxmox_sdk.workflows.jobs.desired.file_reading import Desired
from proxmox_sdk.workflows.jobs.desired.firewall_switch import is_off_for_all
from proxmox_sdk.workflows.jobs.desired.guest_comparison import settled_keys
from proxmox_sdk.workflows.jobs.desired.guest_making import plan_making, unmade
from proxmox_sdk.workflows.jobs.desired.guest_mending import plan_mending
from proxmox_sdk.workflows.jobs.desired.guest_search import Match, known_guests, match_entries
from proxmox_sdk.workflows.jobs.desired.pool_entries import draft_pool, read_pools
from proxmox_sdk.workflows.jobs.desired.shared_facts import Choices, Shared
from proxmox_sdk.workflows.jobs.desired.stated_settings import check_keys
from proxmox_sdk.workflows.jobs.retire.delete_guest import delete
from proxmox_sdk.workflows.phrases import Deed, some

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.engine.results import OnProgress


@dataclass
class AsyncFilePlans:
    """Each plan under its place in the file. The `first` come before the guests, the `last` after.

    Attributes:
        new_by_name: The guests to be made that the file knows only by their names.
        waiting: For each guest that is as stated, the keys that wait for its reboot.
    """

    first: dict[str, AsyncStage] = field(default_factory=dict)
    guests: dict[str, AsyncPlan[Any]] = field(default_factory=dict)
    last: dict[str, AsyncStage] = field(default_factory=dict)
    new_by_name: list[GuestInfo] = field(default_factory=list)
    waiting: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def in_order(self) -> dict[str, AsyncPlan[Any]]:
        first, last = ({k: v.plan for k, v in each.items()} for each in (self.first, self.last))
        return first | self.guests | last


async def plan_file(
    own: AsyncApi, desired: Desired, choices: Choices, on_progress: OnProgress = None
) -> AsyncFilePlans:
    file, faults, plans = desired.file, Faults(desired.title), AsyncFilePlans()
    with sharing_reads(own) as api:
        listing = await list_now(api)
        known = await known_guests(api, listing.guests)
        matches = await match_entries(api, file, known, faults)
        shared = await _shared(api, desired, choices, listing)
        settled = await _settled(api, matches, shared, faults, listing, on_progress)
        plans.waiting = {str(it.guest): settled[it.key] for it in matches if settled.get(it.key)}
        due = [each for each in matches if each.key not in settled]
        await _plan_guests(api, due, shared, faults, listing, plans)
        await _plan_pools(api, file, "present", faults, plans.first)
        jobs = await read_backup_jobs(api) if file.backup_jobs else {}
        choosable = BackupGuests(file, matches, known)
        for name, entry in file.backup_jobs.items():
            with faults.at("backup_jobs", name):
                if stage := await plan_backup_job(api, name, entry, jobs.get(name), choosable):
                    # Before the guests if it can be, as deleting its last guest deletes a job.
                    (plans.last if stage.needs else plans.first)[f"backup_jobs.{name}"] = stage
        await _plan_pools(api, file, "absent", faults, plans.last)
        faults.raise_any()
        plans.warnings = await _warnings(api, file, matches, due)
    return plans


async def _warnings(
    api: AsyncApi, file: ClusterFile, matches: list[Match], due: list[Match]
) -> list[str]:
    found, warnings = {each.key for each in matches if not each.is_new}, []
    unseen = [key for key in file.guests if key not in found]
    if unseen and (why := await why_hidden(api)):
        warnings.append(f"{some(unseen)} may exist out of this user's sight, as {why}")
    if any(each.entry.rules or each.entry.firewall for each in due) and await is_off_for_all(api):
        warnings.append("no firewall rule has an effect while the datacenter's firewall is off")
    return warnings


async def _shared(api: AsyncApi, desired: Desired, choices: Choices, listing: Listing) -> Shared:
    entries = desired.file.guests.values()
    has_tags = any(each.tags is not None or "tags" in each.config for each in entries)
    styled = await with_tag_style(api, StoredConfig("vm", {}), ["tags"] if has_tags else [])
    has_ha = any(each.ha is not None for each in entries)
    under_ha = await read_under_ha(api, listing) if has_ha else frozenset[int]()
    return Shared(desired, choices, styled.tag_style, under_ha)


async def _settled(
    api: AsyncApi,
    matches: list[Match],
    shared: Shared,
    faults: Faults,
    listing: Listing,
    on_progress: OnProgress,
) -> dict[str, list[str]]:
    """Those that are known to be as stated. What kept one from being read, its plan says."""
    settled: dict[str, list[str]] = {}

    async def visit(match: Match) -> None:
        with faults.at("guests", match.key):
            if (keys := await settled_keys(api, match.guest, match.entry, shared)) is not None:
                settled[match.key] = keys

    kept = [it for it in matches if not (it.is_new or it.blocker or it.entry.state == "absent")]
    await sweep(kept, visit, "compare the guests", on_progress, listing.offline)
    return settled


async def _plan_guests(
    api: AsyncApi,
    due: list[Match],
    shared: Shared,
    faults: Faults,
    listing: Listing,
    plans: AsyncFilePlans,
) -> None:
    async def planned(match: Match) -> AsyncPlan[Any] | None:
        with faults.at("guests", match.key):
            if not match.blocker or not match.is_new:
                check_keys(match.entry, match.guest.kind)
            return await _plan_guest(api, match, shared, listing)
        return None

    for match, plan in zip(due, await map_bounded(planned, due, READS_AT_ONCE), strict=True):
        if plan and not plan.nothing_to_do:
            plans.guests[f"guests.{match.key}"] = plan
            if match.is_new and not (match.entry.vmid or plan.blockers):
                plans.new_by_name.append(match.guest)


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
    api: AsyncApi, file: ClusterFile, state: str, faults: Faults, stages: dict[str, AsyncStage]
) -> None:
    pools = await read_pools(api) if file.pools else {}
    # A pool is made before its sub-pools, and deleted after them.
    for name, entry in sorted(file.pools.items(), reverse=state == "absent"):
        with faults.at("pools", name):
            if entry.state == state and (draft := await draft_pool(api, name, entry, pools)):
                stages[f"pools.{name}"] = AsyncStage(AsyncPlan(draft))
