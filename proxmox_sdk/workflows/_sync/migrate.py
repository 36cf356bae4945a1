# Generated from proxmox_sdk/workflows/_async/migrate.py by `python -m codegen generate`. Do not edit.
"""The plan that moves a guest to another node."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import TaskFailedError
from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.guest_plans import GuestPlans
from proxmox_sdk.workflows._sync.placement import DISK_CONTENT, online_node, place
from proxmox_sdk.workflows._sync.plan import Plan
from proxmox_sdk.workflows._sync.runner import Runner
from proxmox_sdk.workflows.guest_config import GuestState, storages_used
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.results import JobResult

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api


class MigrationPlans(GuestPlans):
    def migrate(self, target: str, *, storage: str | None = None) -> Plan[JobResult]:

        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            draft.summary = f"migrate {guest} from {guest.node} to {target}"
            node = online_node(draft, target)
            if node == guest.node:
                draft.summary = f"{guest} is already on {node}"
                return
            if guest.lock:
                draft.give_up("lock", f"{guest} is locked ({guest.lock})")
            if storage and state.ha_managed:
                draft.give_up("unsupported", f"HA moves {guest}, and it cannot change its storage")
            new_storage = None
            if storage:
                _, new_storage, _ = place(draft, [node], DISK_CONTENT[guest.kind], storage)
            live, local_disks = not state.stopped, False
            if guest.kind == "vm":
                local_disks = _check_vm(draft, state, node, new_storage)
            else:
                for needed in () if storage else storages_used(state.config):
                    place(draft, [node], "rootdir", needed)
                if live:
                    draft.warnings.append(f"moving {guest} restarts it, as it is a container")
            draft.add(
                f"migrate {guest} to {node}",
                lambda api: send_migration(
                    api, guest, node, new_storage, live=live, local_disks=local_disks
                ),
                settle=lambda runner: settle_migration(runner, guest, node),
            )

        return self._plan("migrate", fill)


def _check_vm(draft: Draft, state: GuestState, target: str, storage: str | None) -> bool:
    """Note what Proxmox VE says against the move, and return whether local disks go along."""
    guest = state.info
    vm = draft.api.nodes(guest.node).qemu(guest.vmid)
    facts = vm.migrate.get(target=target)
    if against := (facts.not_allowed_nodes or {}).get(target):
        if (missing := against.unavailable_storages) and not storage:
            draft.block("missing", f"{target} lacks the storage {', '.join(missing)} of {guest}")
        if missing := against.unavailable_resources:
            draft.block("missing", f"{target} lacks the device {', '.join(missing)} of {guest}")
        if against.blocking_ha_resources:
            draft.block("state", f"an HA rule keeps {guest} off {target}")
    if (devices := facts.local_resources) and not state.ha_managed:
        draft.block("unsupported", f"{guest} uses {', '.join(devices)} of {guest.node}")
    if followers := facts.dependent_ha_resources:
        draft.warnings.append(f"HA moves {', '.join(followers)} along with {guest}")
    for disk in facts.local_disks or ():
        if disk.cdrom and "cloudinit" not in (disk.volid or ""):
            draft.block("unsupported", f"{guest} has the local ISO {disk.volid}: eject it")
    return bool(facts.local_disks)


def send_migration(
    api: Api,
    guest: GuestInfo,
    target: str,
    storage: str | None,
    *,
    live: bool = False,
    local_disks: bool = False,
) -> object:
    node = api.nodes(guest.node)
    if guest.kind == "container":
        return node.lxc(guest.vmid).migrate.post(
            target=target, restart=live or None, target_storage=storage
        )
    return node.qemu(guest.vmid).migrate.post(
        target=target,
        online=live or None,
        with_local_disks=(live and local_disks) or None,
        targetstorage=storage,
    )


def settle_migration(runner: Runner, before: GuestInfo, target: str) -> None:
    """An HA task ends when the move has been asked for, so the guest itself is watched."""

    def moving(guest: GuestInfo) -> bool:
        return guest.lock == "migrate" or guest.ha_state in ("migrate", "relocate")

    if runner.queued_by_ha:
        runner.until("start moving", lambda now: moving(now) or now.node != before.node)
        now = runner.until("finish moving", lambda now: not moving(now), patience=math.inf)
        if now.node != target:
            raise TaskFailedError(
                f"HA left {now} on {now.node}", advice=f"Read its migration task on {before.node}."
            )
    runner.until(
        f"be on {target} and unlocked",
        lambda now: (
            now.node == target
            and not now.lock
            and (before.status == "stopped" or now.status != "stopped")
        ),
    )
