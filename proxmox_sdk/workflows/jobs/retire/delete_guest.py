"""Deletes a guest."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api, list_guests
from proxmox_sdk.workflows.guests.read_config import read_volumes
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.parameters import (
    Stop,
)
from proxmox_sdk.workflows.jobs.power.power_steps import add_stop_first
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.preflight.shared_volume import block_if_shared


@guest_job(
    section="Make and change",
    operations=["*_item_delete"],
    privileges="VM.Allocate",
    risk="destructive",
    synonyms="destroy, remove",
    command="destroy",
    tool="delete_guest",
)
async def delete(
    draft: AsyncGuestDraft,
    *,
    stop: Stop = False,
    purge: Annotated[bool, Help("Also take it out of HA, backup and replication jobs.")] = False,
) -> None:
    """Delete a guest with its disks and snapshots, for good.

    Its backups stay.
    """
    state = await draft.look(Deed("delete", "deleted"))
    guest = state.info
    await _foresee_jobs(draft, guest, purge=purge)
    if guest.lock != "suspended":  # Proxmox VE deletes a hibernated VM.
        draft.block_if_locked(guest)
    await add_stop_first(draft, state, stop=stop)
    if draft.steps:
        await foresight.require(draft, "deleting it", f"/vms/{guest.vmid}", "VM.Allocate")
    await _name_the_losses(draft, state)
    draft.cannot_undo("a deleted guest is gone for good")
    await draft.add(
        f"delete {guest} and its disks",
        lambda api: guest_api(api, guest).delete(purge=purge or None),
        settle=_forget,
    )


async def _forget(runner: AsyncRunner) -> None:
    runner.tracker.info = replace(runner.tracker.info, status="deleted")


async def _foresee_jobs(draft: AsyncDraft, guest: GuestInfo, *, purge: bool) -> None:
    """HA and replication hold on to a guest. A backup job lets it go, and then fails."""
    api, advice = draft.api, f"{giving('purge')} to purge it from there too"
    if not purge and (guest.ha_state or await _is_ignored_by_ha(draft, guest)):
        draft.block("state", f"{guest} is managed by HA: {advice}")
    with suppress(*UNREADABLE):
        jobs = [job for job in await api.cluster.replication.get() if job.guest == guest.vmid]
        if (targets := listed(job.target for job in jobs)) and purge:
            draft.warnings.append(f"this also deletes the replicas of {guest} on {targets}")
        elif targets:
            draft.block("state", f"{guest} is replicated to {targets}: {advice}")
    with suppress(*UNREADABLE):
        scheduled = () if purge else await api.cluster.backup.get()
        ids = [j.id for j in scheduled if str(guest.vmid) in re.findall(r"\d+", str(j.vmid or ""))]
        if ids:
            draft.warnings.append(
                f"the backup job {listed(ids)} still lists {guest}, and fails while it does: "
                + advice
            )


async def _is_ignored_by_ha(draft: AsyncDraft, guest: GuestInfo) -> bool:
    """Such a guest's own status says that it is not managed."""
    return any(each.vmid == guest.vmid and each.ha_state for each in await list_guests(draft.api))


async def _name_the_losses(draft: AsyncDraft, state: GuestState) -> None:
    guest, volumes = state.info, await read_volumes(draft.api, state)
    await foresight.block_if_linked(draft, guest, volumes)
    own = [each for each in volumes if each.belongs_to(guest.vmid)]
    await block_if_shared(draft, guest, own)
    if unused := [each for each in own if each.is_unused]:
        draft.warnings.append(f"this also erases the detached volumes of {guest}: {listed(unused)}")
    with suppress(*UNREADABLE):
        if snapshots := listed(each.name for each in await list_snapshots(draft.api, guest)):
            draft.warnings.append(f"this also deletes the snapshots of {guest}: {snapshots}")
