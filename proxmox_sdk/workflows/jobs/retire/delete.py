"""Plans that end a guest's working life: deleting it, or making it a template."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.tasks import later_tasks
from proxmox_sdk.core.tasks.task import AsyncTask
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import JobResult
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.errors import UNREADABLE
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.disks import listed, settings_of, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api, list_guests
from proxmox_sdk.workflows.jobs.power.actions import add_stop_first
from proxmox_sdk.workflows.jobs.snapshots.take_snapshot import list_snapshots
from proxmox_sdk.workflows.preflight import foresight


class AsyncRetirementPlans(AsyncGuestPlans):
    async def delete(self, *, stop: bool = False, purge: bool = False) -> AsyncPlan[JobResult]:

        async def forget(runner: AsyncRunner) -> None:
            self._tracker.info = replace(self._tracker.info, status="deleted")

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            await _foresee_jobs(draft, guest, purge=purge)
            if guest.lock != "suspended":  # Proxmox VE deletes a hibernated VM.
                draft.block_if_locked(guest)
            await add_stop_first(draft, state, stop=stop)
            if draft.steps:
                await foresight.require(draft, "deleting it", f"/vms/{guest.vmid}", "VM.Allocate")
            await _name_the_losses(draft, state)
            await draft.add(
                f"delete {guest} and its disks",
                lambda api: guest_api(api, guest).delete(purge=purge or None),
                settle=forget,
            )

        return await self._plan("delete", fill)

    async def make_template(self) -> AsyncPlan[JobResult]:

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            if guest.template:
                draft.summary = f"{guest} on {guest.node} is already a template"
                return
            draft.block_if_locked(guest)
            if not state.stopped:
                draft.block("state", f"{guest} is {guest.status}: shut it down first")
            with suppress(*UNREADABLE):
                if await list_snapshots(draft.api, guest):
                    draft.block("state", f"{guest} has snapshots, which a template cannot have")
            if state.ha_managed:
                draft.warnings.append(f"{guest} stays in HA, which cannot start a template")
            if guest.kind == "container":
                with suppress(*UNREADABLE):
                    await _block_if_not_convertible(draft, state)
            await draft.add(
                f"make a template of {guest}",
                lambda api: guest_api(api, guest).template.post(),
                settle=_await_conversion,
            )

        return await self._plan("make a template of", fill)


async def _foresee_jobs(draft: AsyncDraft, guest: GuestInfo, *, purge: bool) -> None:
    """HA and replication hold on to a guest. A backup job lets it go, and then fails."""
    api = draft.api
    if not purge and (guest.ha_state or await _is_ignored_by_ha(draft, guest)):
        draft.block("state", f"{guest} is managed by HA: ask to purge it from there too")
    with suppress(*UNREADABLE):
        jobs = [job for job in await api.cluster.replication.get() if job.guest == guest.vmid]
        if (targets := listed(job.target for job in jobs)) and purge:
            draft.warnings.append(f"this also deletes the replicas of {guest} on {targets}")
        elif targets:
            draft.block(
                "state", f"{guest} is replicated to {targets}: ask to purge it from there too"
            )
    with suppress(*UNREADABLE):
        scheduled = () if purge else await api.cluster.backup.get()
        ids = [j.id for j in scheduled if str(guest.vmid) in re.findall(r"\d+", str(j.vmid or ""))]
        if ids:
            draft.warnings.append(
                f"the backup job {listed(ids)} still lists {guest}, and fails while it does: "
                "ask to purge it from there too"
            )


async def _is_ignored_by_ha(draft: AsyncDraft, guest: GuestInfo) -> bool:
    """Such a guest's own status says that it is not managed."""
    return any(each.vmid == guest.vmid and each.ha_state for each in await list_guests(draft.api))


async def _name_the_losses(draft: AsyncDraft, state: GuestState) -> None:
    guest, volumes = state.info, volumes_in(settings_of(state.config))
    await foresight.block_if_linked(draft, guest, volumes)
    if unused := [each for each in volumes if each.is_unused and each.belongs_to(guest.vmid)]:
        draft.warnings.append(f"this also erases the detached volumes of {guest}: {listed(unused)}")
    with suppress(*UNREADABLE):
        if snapshots := listed(each.name for each in await list_snapshots(draft.api, guest)):
            draft.warnings.append(f"this also deletes the snapshots of {guest}: {snapshots}")


async def _block_if_not_convertible(draft: AsyncDraft, state: GuestState) -> None:
    """Every mount of a container has to become a base volume. A VM's disks need not."""
    types = {name: row.type for name, row in (await foresight.storage_settings(draft.api)).items()}
    mounts = (each for each in volumes_in(settings_of(state.config)) if not each.is_unused)
    if plain := [v for v in mounts if not v.storage or types.get(v.storage) in ("lvm", "iscsi")]:
        draft.block(
            "unsupported",
            f"a template cannot have {listed(plain)}, as a bind mount, a device and plain LVM "
            "cannot be a base for clones",
        )


async def _await_conversion(runner: AsyncRunner) -> None:
    """For a container, Proxmox VE starts a task and does not say which."""
    guest, session = runner.tracker.info, runner.tracker.api._session
    upid = None
    if runner.task is None:
        # Without its task, the container's config tells a success, though not a failure.
        with suppress(ProxmoxError):
            upid = await later_tasks.conversion(session, guest.node, guest.vmid)
    if upid:
        runner.result = replace(runner.result, tasks=(*runner.result.tasks, upid.text))
        runner.warn(*(await AsyncTask(session, upid).wait(seconds_left())).warnings)
    await runner.until("be a template", lambda now: now.template)
