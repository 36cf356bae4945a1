"""Backs a guest up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError, TaskFailedError
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.core.tasks.states import warnings_in
from proxmox_sdk.core.tasks.task import AsyncTask
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.disks import listed, settings_of, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.backup import vzdump
from proxmox_sdk.workflows.jobs.backup.retention import AsyncRetention
from proxmox_sdk.workflows.jobs.parameters import (
    BackupNotes,
    BackupStorage,
    Mode,
    Protected,
    Prune,
)
from proxmox_sdk.workflows.jobs.power.power_rules import HA_WANTS_IT_UP
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.placement import list_volumes, place
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


@guest_job(
    section="Keep and go back",
    operations=["node_vzdump_post"],
    also_reads=["node_storage_get"],
    privileges="VM.Backup and Datastore.AllocateSpace",
    synonyms="vzdump, back up now, dump",
    tool="backup_guest",
    bulk="backup_guests",
)
async def backup(
    draft: AsyncGuestDraft,
    *,
    storage: BackupStorage = None,
    mode: Mode = "snapshot",
    notes: BackupNotes = None,
    protected: Protected = False,
    prune: Prune = False,
) -> None:
    """Back a guest up now.

    Older backups stay, unless `prune` is set. So without it, a guest that has as many backups as
    the storage keeps is refused.
    """
    if prune and not storage:
        raise InvalidRequestError("pruning deletes backups, so name the storage")
    template = vzdump.notes_template(notes)
    state = await draft.look(Deed("back up", "backed up"))
    guest = state.info
    draft.block_if_locked(guest)
    _, store, _ = await place(draft, [guest.node], "backup", draft.choices.get("storage", storage))
    draft.choices["storage"] = store
    draft.summary += f" to {store}"
    if prune:
        draft.summary += Deed(" and prune", " and pruned") + " its older backups"
    if mode == "stop" and guest.ha_state in HA_WANTS_IT_UP:
        draft.block("state", f"HA keeps {guest} running, so it cannot be backed up in stop mode")
    elif mode == "stop" and guest.status == "paused":
        draft.block("state", f"{guest} is paused, so it cannot shut down: resume it first")
    elif mode != "snapshot" and not state.stopped:
        draft.warnings.append(f"a backup in {mode} mode interrupts {guest}")
    foreseen = False
    with suppress(*UNREADABLE):
        settings = settings_of(state.config)
        if gap := vzdump.left_out(guest, settings):
            draft.warnings.append(gap)
        if mode == "snapshot" and guest.kind == "container" and not state.stopped:
            foreseen = await _warn_of_fallback(draft, guest, settings)
    retention = AsyncRetention(draft, guest, store)
    await retention.foresee(protected=protected, prune=prune)

    async def perform(runner: AsyncRunner, action: AsyncAction) -> None:
        try:
            await runner.perform(action)
        except TaskFailedError as error:
            if reason := vzdump.failure_in(error.log):
                error.message += f" ({reason})"
            if "max backup limit" in str(error):
                error.advice = f"Delete some older backups yourself, or {giving('prune')}."
            raise
        if not runner.task:
            raise TaskFailedError(f"{guest} has left {guest.node}, so nothing was backed up")

    async def report(runner: AsyncRunner) -> None:
        log = await _log_of(draft.api, runner)
        if vzdump.fell_back(log) and not foreseen:
            runner.warn(f"the backup fell back to suspend mode, which froze {guest}")
        # vzdump's own warnings do not show in how its task ends.
        runner.warn(*(w for w in warnings_in(log) if w not in runner.result.warnings))
        backups = await list_volumes(draft.api, guest.node, store, "backup", guest.vmid)
        runner.result = replace(runner.result, volume=_made(runner, backups, log))
        retention.report(runner, backups)

    draft.report = report
    if mode == "stop" and not state.stopped:
        draft.finish = _check_restart
    draft.cannot_undo("an undo never deletes a backup")
    await draft.add(
        f"back up {guest} to {store}",
        lambda api: api.nodes(guest.node).vzdump.post(
            vmid=str(guest.vmid),
            storage=store,
            mode=mode,
            compress="zstd",
            remove=prune,
            notes_template=template,
            protected=protected or None,
        ),
        perform=perform,
    )


async def _warn_of_fallback(
    draft: AsyncDraft, guest: GuestInfo, settings: Mapping[str, str]
) -> bool:
    taken = [each for each in volumes_in(settings) if each.is_backed_up(settings)]
    if plain := listed(each.key for each in await foresight.without_snapshots(draft.api, taken)):
        draft.warnings.append(
            f"there are no snapshots of {plain}, so the backup falls back to suspend mode, "
            f"which freezes {guest} for a while"
        )
    return bool(plain)


async def _log_of(api: AsyncApi, runner: AsyncRunner) -> list[str]:
    try:
        return await AsyncTask(api._session, runner.task).log()
    except ProxmoxError as error:
        runner.warn(f"the backup's log could not be read: {error.message}")
        return []


def _made(runner: AsyncRunner, backups: Sequence[Volume], log: Sequence[str]) -> str | None:
    name = vzdump.archive_in(log)
    if name and (named := [each.volid for each in backups if each.volid.endswith(f"/{name}")]):
        return named[0]
    newest = max(backups, key=lambda backup: backup.created or 0, default=None)
    began = runner.task.started.timestamp() if runner.task else 0
    return newest.volid if newest and (newest.created or 0) >= began else None


async def _check_restart(runner: AsyncRunner) -> None:
    """vzdump ends well even if it cannot start the guest that it has stopped."""
    try:
        guest = await runner.look()
    except ProxmoxError:
        return  # Reading the outcome back says so.
    if guest.status == "stopped":
        raise TaskFailedError(
            f"the backup was made, but {guest} has not started again (see task {runner.task})"
        )
