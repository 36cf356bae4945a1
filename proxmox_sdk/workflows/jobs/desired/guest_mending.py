"""The plan that brings an existing guest in line with its entry, made of the other jobs' steps."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import AsyncGuestJob
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.guests.config import GuestState, drives, storages_used
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.configure.config_steps import add_changes, note_effects
from proxmox_sdk.workflows.jobs.configure.resize_step import add_growth, disk_growth
from proxmox_sdk.workflows.jobs.desired import guest_drift
from proxmox_sdk.workflows.jobs.desired.clone_mark import is_unfinished
from proxmox_sdk.workflows.jobs.desired.file_inverse import undo_by_entry
from proxmox_sdk.workflows.jobs.desired.file_model import GuestEntry
from proxmox_sdk.workflows.jobs.desired.firewall_switch import add_switch
from proxmox_sdk.workflows.jobs.desired.guest_search import is_nameless
from proxmox_sdk.workflows.jobs.desired.last_steps import add_ha, add_unmarking
from proxmox_sdk.workflows.jobs.desired.rule_list import (
    add_rule_steps,
    rule_entries,
    rule_fields,
    rule_lines,
)
from proxmox_sdk.workflows.jobs.desired.shared_facts import Shared
from proxmox_sdk.workflows.jobs.membership.set_ha import set_ha
from proxmox_sdk.workflows.jobs.membership.set_pool import set_pool
from proxmox_sdk.workflows.jobs.migrate.migrate import migrate
from proxmox_sdk.workflows.jobs.power.actions import reboot, shutdown, start
from proxmox_sdk.workflows.jobs.power.power_steps import add_power_step
from proxmox_sdk.workflows.new_guests.hardware import wants_cloud_init
from proxmox_sdk.workflows.phrases import Deed


async def plan_mending(tracker: AsyncTracker, entry: GuestEntry, shared: Shared) -> AsyncPlan[Any]:
    return await AsyncGuestJob(_mend).plan(tracker, entry, shared)


async def _mend(draft: AsyncGuestDraft, entry: GuestEntry, shared: Shared) -> None:
    state = await draft.look(Deed("change", "changed"))
    guest, tracker = state.info, draft.subject
    if guest.lock in ("clone", "create"):
        draft.give_up("lock", f"{guest} is still being made: apply again when that has ended")
    if is_cut_short := is_unfinished(draft.settings):
        entry = guest_drift.as_copied(entry, draft.settings)
    await _add_config(draft, state, entry, shared)
    if guest_drift.wrong_pool(entry, guest):
        pool = entry.pool or None
        _take_in(draft, await set_pool.plan(tracker, pool), ConfigChange("pool", guest.pool, pool))
    await _add_firewall(draft, guest, entry)
    placed = await _finish_clone(draft, state, entry) if is_cut_short else guest
    is_under_ha = guest.vmid in shared.under_ha
    # HA lets go first and takes over last, so that an undo never races it for the power state.
    if entry.ha is False and is_under_ha:
        _take_in(
            draft, await set_ha.plan(tracker, remove=True), ConfigChange("ha", "true", "false")
        )
    await _add_power(draft, placed, entry, may_reboot=shared.choices.reboot)
    if entry.ha and not is_under_ha:
        await _add_to_ha(draft, guest, entry)
    draft.blockers = shared.standing(draft.blockers, entry)
    if draft.pending:
        draft.warnings.append(guest_drift.after_a_reboot(guest, draft.pending))
    keys = ", ".join(dict.fromkeys(each.key.partition("[")[0] for each in draft.changes))
    if is_cut_short:
        draft.summary = Deed("finish", "finished") + f" the clone {guest}"
    elif keys:
        draft.summary = Deed("change", "changed") + f" {keys} of {guest}"
    elif not draft.blockers:
        draft.nothing_to_do(f"{guest} is as stated")


async def _add_config(
    draft: AsyncDraft, state: GuestState, entry: GuestEntry, shared: Shared
) -> None:
    guest = state.info
    stored = replace(await read_stored(draft.api, guest, state.config), tag_style=shared.tag_style)
    is_due = guest_drift.lacks_password(entry, stored, is_reset=shared.choices.reset_passwords)
    drift = guest_drift.config_drift(entry, stored, shared.password(entry) if is_due else None)
    await note_effects(draft, guest, stored, drift.asked, drift.settled)
    draft.blockers += drift.blockers
    still_waiting = [key for key in drift.waiting if key not in drift.settled.changes]
    if guest.kind == "vm" and stored.running:
        # The server stores these at once, but cloud-init reads them only when the VM boots.
        draft.pending += [key for key in drift.settled.changes if wants_cloud_init({key: ""})]
    draft.pending = [*dict.fromkeys([*draft.pending, *still_waiting])]
    if drift:
        draft.block_if_locked(guest)
    if drift.settled.changes:
        await add_changes(draft, guest, stored, drift.settled)
    for disk in (each for each in drives(state.config) if each.key in drift.grown):
        size = inputs.resize_text(drift.grown[disk.key])
        if grown := await disk_growth(draft, guest, disk, size):
            await add_growth(draft, guest, stored, grown)
    reversal = draft.reversal()
    gaps = [*reversal.gaps, *(f"{key} cannot shrink again" for key in drift.grown)]
    draft.inverses, draft.undo_gaps = [*reversal.inverses], [*dict.fromkeys(gaps)]


async def _add_firewall(draft: AsyncDraft, guest: GuestInfo, entry: GuestEntry) -> None:
    firewall, back = guest_api(draft.api, guest).firewall, dict[str, Any]()
    if entry.rules is not None:
        has = await firewall.rules.get()
        if rule_lines(old := rule_entries(has)) != rule_lines(entry.rules):
            await add_rule_steps(draft, guest, has, entry.rules)
            back["rules"] = [rule_fields(each) for each in old]
    watched = ["./firewall/rules"] if back else []
    if back or entry.firewall is not None:
        is_on = bool((await firewall.options.get()).enable)
        if back or entry.firewall != is_on:
            await add_switch(draft, guest, entry, is_on=is_on)
        if entry.firewall not in (None, is_on):
            back["firewall"] = is_on
            watched.append("./firewall/options")
    if back:
        name = entry.name or (None if is_nameless(guest) else guest.name) or guest.kind
        undo_by_entry(
            draft, "guests", f"{name}_{guest.vmid}", {"vmid": guest.vmid, **back}, watched
        )


async def _finish_clone(draft: AsyncGuestDraft, state: GuestState, entry: GuestEntry) -> GuestInfo:
    """Returns the guest on the node that it ends up on. One that somebody has started stays."""
    guest = state.info
    draft.block_if_locked(guest)
    if entry.node and entry.node.strip().lower() != guest.node.lower() and state.stopped:
        storage = None if storages_used(state.config) == [entry.storage] else entry.storage
        plan = await migrate.plan(draft.subject, entry.node, storage=storage)
        node = str(plan.steps[0].arguments["target"]) if plan.steps else entry.node
        _take_in(draft, plan, ConfigChange("node", guest.node, node))
        guest = replace(guest, node=node)
    stated = entry.config.get("description", entry.description)
    await add_unmarking(draft, guest, draft.settings["description"] if stated is None else stated)
    draft.cannot_undo(f"it finishes the clone {guest}, which an earlier run began")
    draft.inverses.clear()
    return guest


async def _add_power(
    draft: AsyncGuestDraft, guest: GuestInfo, entry: GuestEntry, *, may_reboot: bool
) -> None:
    tracker, change = draft.subject, ConfigChange("state", guest.status, entry.state)
    if not guest_drift.wrong_state(entry, guest):
        if may_reboot and draft.pending and guest.status == "running":
            _take_in(draft, await reboot.plan(tracker), replace(change, new="rebooted"))
            draft.pending = []
    elif entry.state == "stopped":
        _take_in(draft, await shutdown.plan(tracker), change)
        draft.pending = []
    elif guest.node == tracker.info.node:
        _take_in(draft, await start.plan(tracker), change)
    else:
        await add_power_step(draft, guest, "start")
        draft.changes.append(change)


async def _add_to_ha(draft: AsyncGuestDraft, guest: GuestInfo, entry: GuestEntry) -> None:
    change = ConfigChange("ha", "false", "true")
    if guest_drift.wrong_state(entry, guest):
        await add_ha(draft, guest, is_running=entry.state == "running")
        draft.undo_by("guest.set_ha", {"remove": True}, unless_changed=["status"])
        draft.changes.append(change)
    else:
        _take_in(draft, await set_ha.plan(draft.subject), change)


def _take_in(draft: AsyncDraft, plan: AsyncPlan[Any], change: ConfigChange) -> None:
    """Another job's steps follow the draft's own, and its inverse joins theirs."""
    draft.actions += plan._draft.actions
    draft.steps += plan.steps
    # The whole is judged by the policy once it is drafted.
    draft.blockers += [each for each in plan.blockers if each.kind != "policy"]
    draft.warnings += plan.warnings
    draft.inverses += plan.reversal.inverses
    draft.undo_gaps += plan.reversal.gaps
    draft.changes += [change] if plan.steps or plan.blockers else []
