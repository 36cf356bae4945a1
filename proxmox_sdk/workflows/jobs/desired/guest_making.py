"""The plan that makes a guest which the cluster lacks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk.workflows.engine import late_values
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.disks import settings_of
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.meaning.slots import BUSES
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.clone.clone import clone
from proxmox_sdk.workflows.jobs.create.create_container import create_container
from proxmox_sdk.workflows.jobs.create.create_vm import create_vm
from proxmox_sdk.workflows.jobs.desired.clone_mark import is_unfinished, marked
from proxmox_sdk.workflows.jobs.desired.comment_secrets import masked_change
from proxmox_sdk.workflows.jobs.desired.file_model import GuestEntry
from proxmox_sdk.workflows.jobs.desired.firewall_switch import add_switch
from proxmox_sdk.workflows.jobs.desired.guest_drift import as_copied
from proxmox_sdk.workflows.jobs.desired.last_steps import add_ha, add_unmarking
from proxmox_sdk.workflows.jobs.desired.rule_list import add_rule_steps
from proxmox_sdk.workflows.jobs.desired.shared_facts import Shared
from proxmox_sdk.workflows.jobs.desired.stated_settings import StatedSettings
from proxmox_sdk.workflows.jobs.desired.twins import unseen_twin
from proxmox_sdk.workflows.jobs.power.power_steps import add_power_step
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


def unmade(api: AsyncApi, new: GuestInfo, blocker: Blocker) -> AsyncPlan[Any]:
    draft = AsyncDraft(api, Deed("create", "created") + f" {new.name}", new, creates=True)
    draft.blockers.append(blocker)
    return AsyncPlan(draft)


async def plan_making(
    api: AsyncApi, new: GuestInfo, source: GuestInfo | None, entry: GuestEntry, shared: Shared
) -> AsyncPlan[Any]:
    """`new` has its id, kind and name. `source` is the guest to clone."""
    has = settings_of(await guest_api(api, source).config.get(current=True)) if source else {}
    entry = as_copied(entry, has)
    stated = StatedSettings(entry, new.kind, has, None)
    if stated.objections:
        return unmade(api, new, Blocker("unsupported", "; ".join(stated.objections)))
    config = {key: text or "" for key, text in stated.values.items() if text or key in has}
    if source:
        draft = await _cloning(api, new, source, entry, shared, config, has)
    else:
        draft = await _creating(api, new, entry, shared, config)
    draft.blockers = shared.standing(draft.blockers, entry)
    new = _placed(new, draft)
    draft.guest, draft.guest_identity, draft.creates, draft.carry_out = new, (), True, None
    if not (draft.blockers or entry.vmid):
        twin = await unseen_twin(api, new, entry.pool or None, draft.steps[0])
        draft.blockers += [twin] if twin else []
    draft.changes = _new_values(new.kind, entry, config, has)
    if not draft.blockers:
        await _add_firewall(draft, new, source, entry)
        await _add_power(draft, new, entry)
    return AsyncPlan(draft)


def _keywords(new: GuestInfo, entry: GuestEntry, shared: Shared) -> dict[str, Any]:
    """What the three jobs that make a guest all take."""
    return {
        "vmid": new.vmid,
        "node": entry.node,
        "pool": entry.pool or None,
        "password": shared.password(entry),
        "ssh_keys": (entry.ssh_keys or None) if new.kind == "container" else None,
    }


async def _cloning(
    api: AsyncApi,
    new: GuestInfo,
    source: GuestInfo,
    entry: GuestEntry,
    shared: Shared,
    config: Mapping[str, str],
    has: Mapping[str, str],
) -> AsyncDraft:
    given = _keywords(new, entry, shared)
    given |= {"full": entry.full, "storage": entry.storage}

    async def drafted(config: Mapping[str, str]) -> AsyncDraft:
        tracker = AsyncTracker(api, source)
        return (await clone.plan(tracker, new.name or "", config=config, **given))._draft

    draft = await drafted(config)
    is_moved = any("_migrate_" in step.operation for step in draft.steps)
    if is_moved or (entry.password and "cipassword" in has) or is_unfinished(has):
        description = {**has, **config}.get("description")
        draft = await drafted({**config, "description": marked(description)})
        await add_unmarking(draft, _placed(new, draft), description)
    return draft


async def _creating(
    api: AsyncApi, new: GuestInfo, entry: GuestEntry, shared: Shared, config: Mapping[str, str]
) -> AsyncDraft:
    name, given = new.name or "", _keywords(new, entry, shared)
    given["config"] = config
    # The job's own disk and card are for an entry that states none.
    if entry.nics and not config.get("net0"):
        given["bridge"] = None
    boot_key = "rootfs" if new.kind == "container" else "scsi0"
    if not any(it.storage for it in entry.disks.values()) or boot_key not in config:
        given["storage"] = entry.storage
    if entry.image is not None:
        return (await create_container.plan(api, name, entry.image, **given))._draft
    if any(family(key) in BUSES for key in entry.disks):
        given["disk"] = None
    return (await create_vm.plan(api, name, iso=entry.iso, **given))._draft


def _placed(new: GuestInfo, draft: AsyncDraft) -> GuestInfo:
    """A clone may be made beside its source, and then be moved."""
    if not (draft.steps and draft.tracker):
        return new
    moves = (step.arguments["target"] for step in draft.steps if "_migrate_" in step.operation)
    return replace(new, node=str(next(moves, draft.tracker.info.node)))


def _new_values(
    kind: GuestKind, entry: GuestEntry, config: Mapping[str, str], has: Mapping[str, str]
) -> list[ConfigChange]:
    """Beside its source's values, but for the volumes and MAC addresses, which it does not get."""

    def told(key: str, text: str | None) -> str | None:
        own = late_values.own_value(kind, key, has.get(key))
        if text and own and own == late_values.own_value(kind, key, text):
            text = late_values.with_own(kind, key, text, None)
        return shown({key: text})[key] if text else None

    pairs = ((key, told(key, has.get(key)), told(key, text)) for key, text in config.items())
    others = {"pool": entry.pool, "ha": entry.ha and "true"}
    return [
        *(masked_change(key, old, new) for key, old, new in pairs if old != new),
        *(ConfigChange(key, None, text) for key, text in others.items() if text),
    ]


async def _add_firewall(
    draft: AsyncDraft, new: GuestInfo, source: GuestInfo | None, entry: GuestEntry
) -> None:
    """A clone starts out with its source's firewall."""
    inherited = guest_api(draft.api, source).firewall if source else None
    if entry.rules is not None:
        await add_rule_steps(
            draft, new, await inherited.rules.get() if inherited else [], entry.rules
        )
    if entry.rules or entry.firewall is not None:
        is_on = bool(inherited and (await inherited.options.get()).enable)
        await add_switch(draft, new, entry, is_on=is_on)


async def _add_power(draft: AsyncDraft, new: GuestInfo, entry: GuestEntry) -> None:
    if entry.state == "running":
        draft.summary += Deed(" and start it", " and started it")
        await add_power_step(draft, new, "start")
    if entry.ha:
        await add_ha(draft, new, is_running=entry.state == "running")
        # HA holds on to a guest that is not purged from it.
        draft.inverses = [
            replace(each, arguments={**each.arguments, "purge": True}) for each in draft.inverses
        ]
