"""Puts a snapshot or a backup before a job that could not be undone without one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace

from proxmox_sdk.core.errors import ProxmoxError, add_advice
from proxmox_sdk.workflows.engine import chain
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.results import JobResult, RunOptions
from proxmox_sdk.workflows.guests.disks import listed, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.methods.on_guest import AsyncGuestPlanner
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.undoing.net_needs import net_for

# Of snapshots and of backups, for each guest, the new one included.
KEPT = 3
_LOST = "whatever has been written in the guest since the safety net was made is lost"


async def with_net(job: AsyncGuestDraft) -> AsyncDraft:
    """The job's draft or, if it needs a net, one with the net's steps before its own."""
    needs = {net_for(step.operation, step.arguments) for step in job.steps}
    if job.blockers or not any(needs):
        return job
    whole, guest = copy(job), job.subject.info
    whole.inverses, whole.undo_gaps, whole.has_net = [], [], True
    if "backup" in needs:
        net, *rest = await _backup(job, guest)
        if not net.blockers:
            rest += await _way_back(job, whole, guest)
    else:
        name, (net, *rest) = await _snapshot(job, guest, "safety-net")
        # Once the guest has gone back further, this rollback would bring undone changes back.
        _declare_rollback(whole, name, f"since:{name}", start=True)
    net.blockers = [Blocker(it.kind, f"no safety net can be made: {it}") for it in net.blockers]
    if not net.blockers:
        await _name_pending(job, whole, guest)
    chain.join(whole, [net, *rest, job])

    async def carry_out(whole: AsyncDraft, options: RunOptions) -> JobResult:
        unsent = f"The safety net is not in order, so the job to {job.summary} was not begun."
        with _advising(unsent):
            results = [await chain.take_turn(net, options)]
            made = _name_the_backup(whole, results[0]) if "backup" in needs else f"snapshot {name}"
            results += [await chain.take_turn(each, options) for each in rest]
        # A job that stops halfway has no undo, and is when the net is needed most.
        with _advising(f"The safety net has {guest} as it was before: {made}"):
            return chain.summed([*results, await chain.take_turn(job, options)])

    whole.carry_out = carry_out
    return whole


@contextmanager
def _advising(advice: str) -> Iterator[None]:
    try:
        yield
    except ProxmoxError as error:
        add_advice(error, advice)
        raise


def _label(job: AsyncDraft, guest: GuestInfo) -> str:
    """A net is known by this text, and an earlier guest with the same id has another."""
    mark = min(job.guest_identity, default=guest.name)
    return f"Safety net of proxmox-sdk for {mark}. It is removed once there are {KEPT} newer ones."


async def _snapshot(
    job: AsyncGuestDraft, guest: GuestInfo, series: str
) -> tuple[str, list[AsyncDraft]]:
    """The new snapshot's name, and the drafts that take it and delete the series' oldest."""
    planner, label = AsyncGuestPlanner(job.subject), _label(job, guest)
    snapshots, pattern = await list_snapshots(job.api, guest), re.compile(rf"{series}-(\d{{1,9}})")
    # Numbered and not dated, so that a plan made again after its confirmation is the same.
    numbered = {int(found[1]): it for it in snapshots if (found := pattern.fullmatch(it.name))}
    name = f"{series}-{max(numbered, default=0) + 1}"
    own = [it.name for _, it in sorted(numbered.items()) if it.description.strip() == label]
    plans = [await planner.snapshot(name, description=label)]
    plans += [await planner.delete_snapshot(old) for old in _surplus(job, own)]
    return name, [plan._draft for plan in plans]


def _declare_rollback(whole: AsyncDraft, name: str, *watched: str, start: bool) -> None:
    whole.undo_by(
        "guest.rollback",
        {"name": name, "start": start},
        unless_changed=[f"snapshot:{name}", "config", *watched],
        note=_LOST,
    )


async def _way_back(job: AsyncGuestDraft, whole: AsyncDraft, guest: GuestInfo) -> list[AsyncDraft]:
    """A restore loses all snapshots, so a rollback is undone by another where the storage can."""
    if any(step.operation.endswith("_rollback_post") for step in job.steps):
        storages = await foresight.storage_settings(job.api)
        rows = [storages.get(it.storage) for it in volumes_in(job.settings) if not it.is_unused]
        if all(row and not foresight.rolls_back_only_to_newest(row) for row in rows):
            # A series of its own, or undoing commands would delete the nets of earlier ones.
            name, drafts = await _snapshot(job, guest, "safety-net-rollback")
            if not any(each.blockers for each in drafts):
                _declare_rollback(whole, name, start=guest.status != "stopped")
                return drafts
    await _declare_restore(job, whole, guest)
    return []


async def _name_pending(job: AsyncDraft, whole: AsyncDraft, guest: GuestInfo) -> None:
    with suppress(*UNREADABLE):
        rows = await guest_api(job.api, guest).pending.get()
        if keys := sorted(str(it.key) for it in rows if it.pending is not None or it.delete):
            whole.cannot_undo(f"the safety net lacks the pending changes of {listed(keys)}")


async def _backup(job: AsyncGuestDraft, guest: GuestInfo) -> list[AsyncDraft]:
    label = _label(job, guest)
    plan = await AsyncGuestPlanner(job.subject).backup(storage=job.choices.get("net"), notes=label)
    if plan.blockers:
        return [plan._draft]
    storage = job.choices["net"] = str(plan.steps[0].arguments["storage"])
    content = job.api.nodes(guest.node).storage(storage).content
    rows = await content.get(content="backup", vmid=guest.vmid)
    own = [
        row.volid
        for row in sorted(rows, key=lambda row: (row.ctime or 0, row.volid))
        if row.volid and (row.notes or "").strip() == label and not row.protected
    ]
    tidying = AsyncDraft(job.api, Deed("remove", "removed") + " older safety nets", guest)
    for volid in _surplus(job, own):
        await _add_removal(tidying, guest, storage, volid)
    return [plan._draft, tidying]


async def _add_removal(draft: AsyncDraft, guest: GuestInfo, storage: str, volid: str) -> None:
    await draft.add(
        f"delete the older safety net {volid}",
        lambda api: api.nodes(guest.node).storage(storage).content(volid).delete(),
    )


async def _declare_restore(job: AsyncDraft, whole: AsyncDraft, guest: GuestInfo) -> None:
    again = {"backup": "", "start": guest.status != "stopped"}
    deletion = next((it for it in job.steps if it.operation.endswith("_item_delete")), None)
    if deletion:
        place = {"vmid": guest.vmid, "node": guest.node, "pool": guest.pool}
        note = "permissions that were granted on the guest itself do not come back"
        whole.undo_by("restore", again | place, unless_changed=[], note=note)
        if (guard := job.api._session.guard) and await guard.hides_any([guest.vmid], if_gone=True):
            whole.cannot_undo(
                f"{guard.hiding_setting} hides a deleted guest's backups, so only someone without "
                "that limit can restore it from the safety net"
            )
            whole.inverses.clear()
        if "purge" in deletion.arguments:
            whole.cannot_undo("its HA, backup and replication entries do not come back")
    else:
        watched = ["config", "snapshots"]
        whole.undo_by("guest.restore", again | {"stop": True}, unless_changed=watched, note=_LOST)
    own = [v for v in volumes_in(job.settings) if v.belongs_to(guest.vmid) and not v.is_cloud_init]
    # Only a delete erases what is detached.
    at_risk = [each for each in own if deletion or not each.is_unused]
    if left_out := [each for each in at_risk if not each.is_backed_up(job.settings)]:
        whole.cannot_undo(f"the safety net's backup leaves out {listed(left_out)}")
    snapshots = await list_snapshots(job.api, guest)
    if names := [each.name for each in snapshots if each.description.strip() != _label(job, guest)]:
        whole.cannot_undo(
            f"a guest that is restored from a backup lacks its snapshots ({listed(names)})"
        )


def _name_the_backup(whole: AsyncDraft, backed_up: JobResult) -> str:
    if (volid := backed_up.volume) is None:
        raise ProxmoxError("the backup has ended, but is not to be found on its storage")
    whole.inverses[:] = [
        replace(it, arguments={**it.arguments, "backup": volid}) if "backup" in it.arguments else it
        for it in whole.inverses
    ]
    return f"backup {volid}"


def _surplus(job: AsyncDraft, oldest_first: Sequence[str]) -> list[str]:
    """Without one that the job goes back to."""
    in_use = [value for step in job.steps for value in step.arguments.values()]
    return [it for it in oldest_first[: max(len(oldest_first) - KEPT + 1, 0)] if it not in in_use]
