"""Plans that take, roll back to and delete snapshots."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows._async.lookup import guest_api
from proxmox_sdk.workflows._async.plan import AsyncPlan
from proxmox_sdk.workflows._async.runner import AsyncRunner
from proxmox_sdk.workflows.errors import UNREADABLE
from proxmox_sdk.workflows.guest_config import GuestState
from proxmox_sdk.workflows.guest_details import Snapshot
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.matching import suggestion
from proxmox_sdk.workflows.results import JobResult

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def list_snapshots(api: AsyncApi, guest: GuestInfo) -> list[Snapshot]:
    snapshots = [
        Snapshot(
            name=row.name,
            description=(row.description or "").rstrip("\n"),
            created=row.snaptime or None,
            parent=row.parent,
            includes_memory=bool(getattr(row, "vmstate", False)),
        )
        for row in await guest_api(api, guest).snapshot.get()
        if row.name and row.name != "current"
    ]
    return sorted(snapshots, key=lambda snapshot: snapshot.created or 0)


async def existing_snapshot(draft: AsyncDraft, guest: GuestInfo, name: str) -> Snapshot:
    try:
        snapshots = {each.name: each for each in await list_snapshots(draft.api, guest)}
    except UNREADABLE:
        return Snapshot(name)
    if name not in snapshots:
        draft.give_up("missing", f"{guest} has no snapshot {name!r}.{suggestion(name, snapshots)}")
    return snapshots[name]


class AsyncSnapshotPlans(AsyncGuestPlans):
    async def snapshot(
        self,
        name: str,
        *,
        description: str | None = None,
        memory: bool = False,
    ) -> AsyncPlan[JobResult]:
        name = inputs.snapshot_name(name)

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            draft.block_if_locked(guest)
            if guest.template:
                draft.block("template", f"{guest} is a template, which cannot have snapshots")
            with suppress(*UNREADABLE):
                if any(each.name == name for each in await list_snapshots(draft.api, guest)):
                    draft.block("exists", f"{guest} already has a snapshot {name!r}")
            if memory and (guest.kind == "container" or state.stopped):
                draft.warnings.append("only a running VM's snapshot can include memory")

            async def send(api: AsyncApi) -> object:
                node = api.nodes(guest.node)
                if guest.kind == "container":
                    snapshots = node.lxc(guest.vmid).snapshot
                    return await snapshots.post(snapname=name, description=description)
                return await node.qemu(guest.vmid).snapshot.post(
                    snapname=name, description=description, vmstate=memory or None
                )

            await draft.add(f"take snapshot {name} of {guest}", send)

        return await self._plan(f"take snapshot {name} of", fill)

    async def rollback(self, name: str, *, start: bool = False) -> AsyncPlan[JobResult]:
        name = name.strip()

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            draft.block_if_locked(guest)
            snapshot = await existing_snapshot(draft, guest, name)
            draft.summary = f"roll {guest} on {guest.node} back to snapshot {name}"
            if not (state.stopped or start or snapshot.includes_memory or state.ha_managed):
                draft.warnings.append(f"the rollback stops {guest} and leaves it stopped")

            async def settle(runner: AsyncRunner) -> None:
                if start:
                    await runner.until("be running", lambda now: now.status == "running")

            await draft.add(
                f"roll {guest} back to snapshot {name}",
                lambda api: guest_api(api, guest).snapshot(name).rollback.post(start=start or None),
                settle=settle,
            )

        return await self._plan("roll back", fill)

    async def delete_snapshot(self, name: str) -> AsyncPlan[JobResult]:
        name = name.strip()

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            draft.block_if_locked(guest)
            await existing_snapshot(draft, guest, name)
            await draft.add(
                f"delete snapshot {name} of {guest}",
                lambda api: guest_api(api, guest).snapshot(name).delete(),
            )

        return await self._plan(f"delete snapshot {name} of", fill)
