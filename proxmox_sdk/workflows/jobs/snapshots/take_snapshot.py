"""Plans that take, roll back to and delete snapshots."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import JobResult
from proxmox_sdk.workflows.errors import UNREADABLE
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.disks import is_true, listed, settings_of, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.matching import suggestion
from proxmox_sdk.workflows.jobs.inspection.detail_types import Snapshot
from proxmox_sdk.workflows.jobs.power.actions import block_if_ha_gave_up, settle_start
from proxmox_sdk.workflows.preflight import foresight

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
            with_memory = memory and guest.kind == "vm" and not state.stopped
            if memory and not with_memory:
                draft.warnings.append("only a running VM's snapshot can include memory")
            with suppress(*UNREADABLE):
                await _block_if_unsupported(draft, state, with_memory=with_memory)

            async def send(api: AsyncApi) -> object:
                node = api.nodes(guest.node)
                if guest.kind == "container":
                    snapshots = node.lxc(guest.vmid).snapshot
                    return await snapshots.post(snapname=name, description=description)
                return await node.qemu(guest.vmid).snapshot.post(
                    snapname=name, description=description, vmstate=with_memory or None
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
            if start and not snapshot.includes_memory:
                block_if_ha_gave_up(draft, guest)
            if warning := _state_after_rollback(state, snapshot, start=start):
                draft.warnings.append(warning)
            with suppress(*UNREADABLE):
                await _foresee_rollback(draft, state, name)
            await draft.add(
                f"roll {guest} back to snapshot {name}",
                lambda api: guest_api(api, guest).snapshot(name).rollback.post(start=start or None),
                settle=settle_start if start else None,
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


async def _block_if_unsupported(draft: AsyncDraft, state: GuestState, *, with_memory: bool) -> None:
    config = state.config
    if not state.stopped:  # What is pending is no part of the snapshot.
        config = await guest_api(draft.api, state.info).config.get(current=True)
    settings = settings_of(config)
    attached = [each for each in volumes_in(settings) if not (each.is_unused or each.is_cloud_init)]
    if plain := listed(await foresight.without_snapshots(draft.api, attached)):
        draft.block(
            "unsupported",
            f"there can be no snapshot of {plain}: raw images in a directory, plain LVM volumes, "
            "devices and bind mounts have none",
        )
    unsaved = [key for key in settings if re.fullmatch(r"amd-sev|intel-tdx|virtiofs\d+", key)]
    if with_memory and unsaved:
        draft.block("unsupported", f"the memory of a VM with {listed(unsaved)} cannot be saved")


def _state_after_rollback(state: GuestState, snapshot: Snapshot, *, start: bool) -> str | None:
    guest = state.info
    if start:
        return None
    if snapshot.includes_memory:
        return f"the snapshot has memory, so the rollback starts {guest}" if state.stopped else None
    if state.stopped:
        return None
    then = "HA then starts it" if state.ha_managed else "leaves it stopped"
    return f"the rollback stops {guest} and {then}"


async def _foresee_rollback(draft: AsyncDraft, state: GuestState, name: str) -> None:
    guest, api = state.info, guest_api(draft.api, state.info)
    then, now = settings_of(await api.config.get(snapshot=name)), settings_of(state.config)
    if "snapstate" in then:
        draft.block("state", f"snapshot {name} is incomplete ({then['snapstate']})")
    kept = {each.volid for each in volumes_in(then)}
    attached = [each for each in volumes_in(now) if not (each.is_unused or each.is_cloud_init)]
    if added := [each for each in attached if each.volid not in kept]:
        draft.warnings.append(f"the rollback detaches {listed(added)} from {guest}; the data stays")
    if is_true(now.get("protection")) and not is_true(then.get("protection")):
        draft.warnings.append(f"the rollback turns the protection of {guest} off")
    if newer := _newer_than(name, await list_snapshots(draft.api, guest)):
        storages = await foresight.storage_settings(draft.api)
        for volume in (each for each in attached if each.volid in kept):
            row = storages.get(volume.storage)
            if row and (row.type in ("zfspool", "zfs") or row.get("snapshot-as-volume-chain")):
                draft.block(
                    "state",
                    f"{volume.storage} can only go back to its newest snapshot: "
                    f"delete {listed(newer)} first, or clone snapshot {name}",
                )
                break


def _newer_than(name: str, snapshots: Sequence[Snapshot]) -> list[str]:
    """By time, and within one second by descent."""
    by_name: Mapping[str | None, Snapshot] = {each.name: each for each in snapshots}
    taken = (by_name[name].created or 0) if name in by_name else 0

    def is_newer(snapshot: Snapshot) -> bool:
        for _ in snapshots:
            if (snapshot.created or 0) != taken or snapshot.parent not in by_name:
                break
            if snapshot.parent == name:
                return True
            snapshot = by_name[snapshot.parent]
        return (snapshot.created or 0) > taken

    return [each.name for each in snapshots if each.name != name and is_newer(each)]
