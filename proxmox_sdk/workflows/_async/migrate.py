"""The plan that moves a guest to another node."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import TaskFailedError
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows._async.placement import DISK_CONTENT, online_node, place, storages
from proxmox_sdk.workflows._async.plan import AsyncPlan
from proxmox_sdk.workflows._async.runner import PATIENCE, AsyncRunner
from proxmox_sdk.workflows.errors import UNREADABLE
from proxmox_sdk.workflows.guest_config import GuestState, storages_used
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.results import JobResult

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


class AsyncMigrationPlans(AsyncGuestPlans):
    async def migrate(self, target: str, *, storage: str | None = None) -> AsyncPlan[JobResult]:

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            draft.summary = f"migrate {guest} from {guest.node} to {target}"
            node = await online_node(draft, target)
            if node == guest.node:
                if storage and storages_used(state.config) != [storage.strip()]:
                    draft.give_up("unsupported", "a storage changes only along with the node")
                draft.summary = f"{guest} is already on {node}"
                return
            if guest.lock:
                draft.give_up("lock", f"{guest} is locked ({guest.lock})")
            if storage and state.ha_managed:
                draft.give_up("unsupported", f"HA moves {guest}, and it cannot change its storage")
            new_storage = None
            if storage:
                _, new_storage, _ = await place(draft, [node], DISK_CONTENT[guest.kind], storage)
            live, local_disks = not state.stopped, False
            if guest.kind == "vm":
                local_disks = await _check_vm(draft, state, node, new_storage)
            else:
                if not storage:
                    await _check_container(draft, state, node)
                if live:
                    draft.warnings.append(f"moving {guest} restarts it, as it is a container")
            await draft.add(
                f"migrate {guest} to {node}",
                lambda api: send_migration(
                    api, guest, node, new_storage, live=live, local_disks=local_disks
                ),
                settle=lambda runner: settle_migration(runner, guest, node),
            )

        return await self._plan("migrate", fill)


async def _check_container(draft: AsyncDraft, state: GuestState, target: str) -> None:
    with suppress(*UNREADABLE):
        # The move takes no privilege on storage, so one that this user does not see is no blocker.
        seen = await storages(draft.api, state.info.node, "rootdir")
        for needed in sorted(seen.keys() & storages_used(state.config)):
            await place(draft, [target], "rootdir", needed)


async def _check_vm(draft: AsyncDraft, state: GuestState, target: str, storage: str | None) -> bool:
    """Note what Proxmox VE says against the move, and return whether local disks go along."""
    guest = state.info
    vm = draft.api.nodes(guest.node).qemu(guest.vmid)
    try:
        facts = await vm.migrate.get(target=target)
    except UNREADABLE:
        return True
    if against := (facts.not_allowed_nodes or {}).get(target):
        if (missing := against.unavailable_storages) and not storage:
            draft.block("missing", f"{target} lacks the storage {', '.join(missing)} of {guest}")
        if missing := against.unavailable_resources:
            draft.block("missing", f"{target} lacks the device {', '.join(missing)} of {guest}")
        if against.blocking_ha_resources:
            draft.block("state", f"an HA rule keeps {guest} off {target}")
    # Mapped devices are listed as local too, but hold only a VM that runs.
    movable = (facts.mapped_resources or ()) if state.stopped else ()
    devices = [each for each in facts.local_resources or () if each not in movable]
    if devices and not state.ha_managed:
        draft.block("unsupported", f"{guest} uses {', '.join(devices)} of {guest.node}")
    if followers := facts.dependent_ha_resources:
        draft.warnings.append(f"HA moves {', '.join(followers)} along with {guest}")
    for disk in facts.local_disks or ():
        if disk.cdrom and "cloudinit" not in (disk.volid or ""):
            draft.block("unsupported", f"{guest} has the local ISO {disk.volid}: eject it")
    return bool(facts.local_disks)


async def send_migration(
    api: AsyncApi,
    guest: GuestInfo,
    target: str,
    storage: str | None,
    *,
    live: bool = False,
    local_disks: bool = False,
) -> object:
    node = api.nodes(guest.node)
    if guest.kind == "container":
        return await node.lxc(guest.vmid).migrate.post(
            target=target, restart=live or None, target_storage=storage
        )
    return await node.qemu(guest.vmid).migrate.post(
        target=target,
        online=live or None,
        with_local_disks=(live and local_disks) or None,
        targetstorage=storage,
    )


async def settle_migration(runner: AsyncRunner, before: GuestInfo, target: str) -> None:
    """An HA task ends when the move has been asked for, so the guest itself is watched."""

    def ha_moves(guest: GuestInfo) -> bool:
        return guest.ha_state in ("migrate", "relocate")

    def moving(guest: GuestInfo) -> bool:
        return guest.lock == "migrate" or ha_moves(guest)

    if runner.queued_by_ha:
        await runner.until("start moving", lambda now: moving(now) or now.node != before.node)
        # Only HA's own word is waited for without end: a migration that crashes leaves its lock.
        await runner.until("finish moving", lambda now: not ha_moves(now), math.inf)
        now = await runner.until("finish moving", lambda now: not moving(now), PATIENCE)
        if now.node != target:
            raise TaskFailedError(
                f"HA left {now} on {now.node}", advice=f"Read its migration task on {before.node}."
            )
    else:
        runner.tracker.info = replace(runner.tracker.info, node=target)
    await runner.until(
        f"be on {target} and unlocked",
        lambda now: (
            now.node == target
            and not now.lock
            and (before.status == "stopped" or now.status != "stopped")
        ),
    )
