"""The plan that moves a guest to another node."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import OutcomeUnknownError, TaskFailedError
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import JobResult
from proxmox_sdk.workflows.engine.runner import PATIENCE, AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestState, storages_used
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import list_guests
from proxmox_sdk.workflows.jobs.migrate.ha_placement import is_managed, sid_of
from proxmox_sdk.workflows.jobs.migrate.obstacles import AsyncMigrationCheck
from proxmox_sdk.workflows.phrases import some
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, online_node, place

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


class AsyncMigrationPlans(AsyncGuestPlans):
    async def migrate(
        self, target: str, *, storage: str | None = None, overcommit: bool = False
    ) -> AsyncPlan[JobResult]:
        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            draft.summary = f"migrate {guest} from {guest.node} to {target}"
            node = await online_node(draft, target)
            if node == guest.node:
                if storage and storages_used(state.config) != [storage.strip()]:
                    draft.give_up("unsupported", "a storage changes only along with the node")
                if guest.lock == "migrate" or _ha_moves(guest):
                    draft.give_up("lock", f"{guest} is being migrated")
                draft.summary = f"{guest} is already on {node}"
                return
            if guest.lock:
                draft.give_up("lock", f"{guest} is locked ({guest.lock})")
            if storage and is_managed(guest):
                draft.give_up("unsupported", f"HA moves {guest}, and it cannot change its storage")
            new_storage = None
            if storage:
                _, new_storage, _ = await place(draft, [node], DISK_CONTENT[guest.kind], storage)
            live = not state.stopped
            if live and guest.kind == "container":
                draft.warnings.append(f"moving {guest} restarts it, as it is a container")
            check = AsyncMigrationCheck(draft, state, node, new_storage)
            await check.run(overcommit=overcommit)
            await draft.add(
                f"migrate {guest} to {node}",
                lambda api: send_migration(
                    api, guest, node, new_storage, live=live, local_disks=check.has_local_disks
                ),
                settle=lambda runner: settle_migration(runner, guest, node, check.followers),
            )

        return await self._plan("migrate", fill)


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


async def settle_migration(
    runner: AsyncRunner, before: GuestInfo, target: str, followers: Sequence[str] = ()
) -> None:
    """An HA task ends when the move has been asked for, so the guest itself is watched."""

    def moving(guest: GuestInfo) -> bool:
        return guest.lock == "migrate" or _ha_moves(guest)

    ran = before.status != "stopped"
    if runner.queued_by_ha:
        await runner.until("start moving", lambda now: moving(now) or now.node != before.node)
        # Only HA's own word is waited for without end: a migration that crashes leaves its lock.
        await runner.until("finish moving", lambda now: not _ha_moves(now), math.inf)
        now = await runner.until("finish moving", lambda now: not moving(now), PATIENCE)
        # HA starts a container anew, and takes it elsewhere if that fails.
        if ran and now.status == "stopped":
            now = await runner.until("be running", lambda now: now.status != "stopped")
        if now.node != target:
            raise TaskFailedError(
                f"HA left {now} on {now.node}", advice=f"Read its migration task on {before.node}."
            )
        await _await_followers(runner, followers, target)
        return
    runner.tracker.info = replace(runner.tracker.info, node=target)
    now = await runner.until(
        f"be on {target} and unlocked", lambda now: now.node == target and now.lock != "migrate"
    )
    if ran and now.status == "stopped":
        raise TaskFailedError(f"{now} has moved to {target}, but no longer runs")


async def _await_followers(runner: AsyncRunner, sids: Sequence[str], target: str) -> None:
    followers: list[GuestInfo] = []

    async def at_rest() -> bool:
        followers[:] = [
            each for each in await list_guests(runner.tracker.api) if sid_of(each) in sids
        ]
        return not any(map(_ha_moves, followers))

    if sids and not await runner.poll(at_rest, math.inf):
        raise OutcomeUnknownError(f"the wait is over, and HA is still moving {some(followers)}")
    if behind := [each for each in followers if each.node != target]:
        runner.warn(f"HA did not bring {some(behind)} along, and may move the others back")


def _ha_moves(guest: GuestInfo) -> bool:
    return guest.ha_state in ("migrate", "relocate")
