"""Turns a guest into a template."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.tasks import later_tasks
from proxmox_sdk.core.tasks.task import AsyncTask
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.disks import listed, settings_of, volumes_in
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots


@guest_job(
    section="Make and change",
    operations=["*_template_post"],
    privileges="VM.Allocate",
    risk="destructive",
    synonyms="convert to template, golden image",
)
async def make_template(draft: AsyncGuestDraft) -> None:
    """Turn a guest into a template, for good.

    It must be stopped and have no snapshots. There is no way back but a clone.
    """
    state = await draft.look(Deed("make", "made") + " a template of")
    guest = state.info
    if guest.template:
        draft.nothing_to_do(f"{guest} on {guest.node} is already a template")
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
    draft.cannot_undo("a template cannot become a guest again")
    await draft.add(
        f"make a template of {guest}",
        lambda api: guest_api(api, guest).template.post(),
        settle=_await_conversion,
    )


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
