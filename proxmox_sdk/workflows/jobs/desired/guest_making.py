"""The plan that makes a guest which the cluster lacks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.disks import settings_of
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.meaning.slots import BUSES
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.clone.clone import clone
from proxmox_sdk.workflows.jobs.create.create_container import create_container
from proxmox_sdk.workflows.jobs.create.create_vm import create_vm
from proxmox_sdk.workflows.jobs.desired.file_model import GuestEntry
from proxmox_sdk.workflows.jobs.desired.guest_mending import add_ha
from proxmox_sdk.workflows.jobs.desired.rule_list import add_rule_steps
from proxmox_sdk.workflows.jobs.desired.shared_facts import Shared
from proxmox_sdk.workflows.jobs.desired.stated_settings import StatedSettings
from proxmox_sdk.workflows.jobs.power.power_steps import send_power, settle_power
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
    own = guest_api(api, source) if source else None
    has = settings_of(await own.config.get(current=True)) if own else {}
    stated = StatedSettings(entry, new.kind, has, None)
    if stated.objections:
        return unmade(api, new, Blocker("unsupported", "; ".join(stated.objections)))
    config = {key: text or "" for key, text in stated.values.items() if text or key in has}
    draft = (await _first_plan(api, new, source, entry, shared, config))._draft
    draft.blockers = shared.standing(draft.blockers, entry)
    if draft.steps and draft.tracker:
        # A clone may be made beside its source, and then be moved.
        moves = (it.arguments["target"] for it in draft.steps if "_migrate_" in it.operation)
        new = replace(new, node=str(next(moves, draft.tracker.info.node)))
    draft.guest, draft.guest_identity, draft.creates, draft.carry_out = new, (), True, None
    # A card of the source's has the source's MAC address, which the clone does not get.
    told = shown({key: text for key, text in config.items() if text and key not in has})
    if not draft.blockers:
        if entry.rules is not None:
            inherited = await own.firewall.rules.get() if own else []
            await add_rule_steps(draft, new, inherited, entry.rules)
        await _add_last_steps(draft, new, entry)
    draft.changes[:0] = [ConfigChange(key, None, text) for key, text in told.items()]
    return AsyncPlan(draft)


async def _first_plan(
    api: AsyncApi,
    new: GuestInfo,
    source: GuestInfo | None,
    entry: GuestEntry,
    shared: Shared,
    config: Mapping[str, str],
) -> AsyncPlan[Any]:
    name = new.name or ""
    given: dict[str, Any] = {
        "vmid": new.vmid,
        "node": entry.node,
        "pool": (entry.pool or "").strip() or None,
        "password": shared.password(entry),
        "config": config,
    }
    if new.kind == "container":
        given["ssh_keys"] = entry.ssh_keys or None
    if source:
        boot = (
            it.storage for key, it in entry.disks.items() if key in ("rootfs", "scsi0", "virtio0")
        )
        storage = next(filter(None, boot), entry.storage)
        tracker = AsyncTracker(api, source)
        return await clone.plan(tracker, name, full=entry.full, storage=storage, **given)
    # The job's own disk and card are for an entry that states none.
    if entry.nics and not config.get("net0"):
        given["bridge"] = None
    boot_key = "rootfs" if new.kind == "container" else "scsi0"
    if not any(it.storage for it in entry.disks.values()) or boot_key not in config:
        given["storage"] = entry.storage
    if entry.image is not None:
        return await create_container.plan(api, name, entry.image, **given)
    if any(family(key) in BUSES for key in entry.disks):
        given["disk"] = None
    return await create_vm.plan(api, name, iso=entry.iso, **given)


async def _add_last_steps(draft: AsyncDraft, new: GuestInfo, entry: GuestEntry) -> None:
    """It starts only once its firewall rules are there."""
    if entry.state == "running":
        draft.summary += Deed(" and start it", " and started it")
        await draft.add(
            f"start {new}",
            lambda api: send_power(api, new, "start"),
            settle=lambda runner: settle_power(runner, "start"),
        )
    if entry.ha:
        await add_ha(draft, new, is_running=entry.state == "running")
        # HA holds on to a guest that is not purged from it.
        draft.inverses = [
            replace(each, arguments={**each.arguments, "purge": True}) for each in draft.inverses
        ]
