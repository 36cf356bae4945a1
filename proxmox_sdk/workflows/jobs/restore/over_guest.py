"""Puts a backup in a guest's place."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.disks import (
    GuestVolume,
    is_true,
    listed,
    settings_of,
)
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.read_config import read_volumes
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.parameters import (
    Backup,
    RestoreStorage,
    Start,
    Stop,
)
from proxmox_sdk.workflows.jobs.power.power_steps import (
    add_power_step,
    add_stop_first,
    block_if_ha_gave_up,
)
from proxmox_sdk.workflows.jobs.restore import restore_request, saved_guest
from proxmox_sdk.workflows.jobs.restore.saved_guest import SavedGuest, is_named
from proxmox_sdk.workflows.jobs.restore.storage_layout import Layout, all_on
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.foresight import block_if_linked, require
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, place
from proxmox_sdk.workflows.preflight.shared_volume import block_if_shared
from proxmox_sdk.workflows.volumes import Volume, backup_origin


@guest_job(
    section="Keep and go back",
    operations=["*_post"],
    only_with=["force"],
    also_reads=["node_storage_get"],
    privileges="VM.Backup, VM.Allocate and Datastore.AllocateSpace",
    risk="destructive",
    interrupts=True,
    synonyms="restore a backup, overwrite from backup, recover in place, qmrestore",
    command=None,
    tool="restore_guest",
)
async def restore(
    draft: AsyncGuestDraft,
    backup: Backup,
    *,
    storage: RestoreStorage = None,
    erase: Annotated[
        str | Sequence[str], Help("Volumes not in the backup that may go, as in mp1.")
    ] = (),
    stop: Stop = False,
    start: Start = False,
) -> None:
    """Replace a guest's disks and config with a backup's, losing what it holds now.

    Snapshots are lost. A volume that would be erased although the backup does not hold it blocks
    the job, until `erase` names it.
    """
    volid = str(backup).strip()
    kind, original = backup_origin(volid)
    names = saved_guest.names_to_erase(erase)
    state = await draft.look(Deed("overwrite", "overwrote"))
    guest = state.info
    draft.summary += f" with {volid}"
    if kind != guest.kind:
        draft.give_up("unsupported", f"{volid} is not the backup of a {guest.noun}")
    foreign = original not in (None, guest.vmid)
    if foreign:
        draft.warnings.append(
            f"{volid} is the backup of another guest, so {guest} gets new MAC addresses"
        )
    draft.block_if_locked(guest)
    await add_stop_first(draft, state, stop=stop)
    _, store, file = await place(
        draft, [guest.node], DISK_CONTENT[kind], storage, ("backup", volid)
    )
    saved = await restore_request.read_backup(draft, guest.node, kind, str(file))
    present = await read_volumes(draft.api, state)
    await _name_the_losses(draft, guest, present, saved, names)
    await block_if_linked(draft, guest, present)
    await block_if_shared(draft, guest, saved_guest.erased(guest, present, saved))
    await _block_if_damaged(draft, file or Volume(volid, guest.node), original)
    layout = await _lay_out(draft, guest, present, saved, store if storage else None)
    privileged = not is_true(settings_of(state.config).get("unprivileged"))
    await restore_request.foresee_refusals(draft, saved, layout, start=start, privileged=privileged)
    path = f"/vms/{guest.vmid}"
    await require(draft, "the restore", path, "VM.Allocate", "VM.Backup")
    if layout.settings or layout.moves:
        await require(draft, "restoring to several storages", path, "VM.Config.Disk")
    draft.cannot_undo("what the guest holds now is overwritten")
    await draft.add(
        f"overwrite {guest} with {volid}, {layout}",
        lambda api: restore_request.send_restore(
            api, guest, str(file), layout, saved, force=True, unique=foreign
        ),
    )
    await restore_request.add_later_steps(draft, draft.subject, layout)
    if start:
        block_if_ha_gave_up(draft, guest)
        await require(draft, "the start", path, "VM.PowerMgmt")
        await add_power_step(draft, guest, "start")


async def _name_the_losses(
    draft: AsyncDraft,
    guest: GuestInfo,
    present: Sequence[GuestVolume],
    saved: SavedGuest | None,
    names: Sequence[str],
) -> None:
    lost = saved_guest.erased_for_good(guest, present, saved)
    holds = "does not hold" if saved else "may not hold"
    if unasked := [each for each in lost if not is_named(each, names)]:
        keys = ",".join(dict.fromkeys(each.key for each in unasked))
        draft.block(
            "loss",
            f"the restore would erase {listed(unasked)}, which the backup {holds}: "
            f"restore it as a new guest, or {giving('erase', keys)}",
        )
    if lost:
        draft.warnings.append(
            f"the restore erases {listed(lost)} of {guest}, which the backup {holds}"
        )
    if idle := [name for name in names if not any(is_named(each, [name]) for each in lost)]:
        draft.warnings.append(f"there is no need to erase {listed(idle)}, so that has no effect")
    if saved and (kept := saved_guest.detached(guest, present, saved)):
        draft.warnings.append(f"the restore detaches {listed(kept)} from {guest}; the data stays")
    elif not saved and guest.kind == "vm":
        draft.warnings.append(f"the restore detaches any disk of {guest} that the backup lacks")
    if saved and guest.kind == "container" and saved.left_out:
        keys = listed(each.key for each in saved.left_out)
        draft.warnings.append(f"the restore leaves {keys} empty")
    if saved and not saved.held:
        draft.warnings.append("the backup holds a config and no disk")
    try:
        snapshots = listed(each.name for each in await list_snapshots(draft.api, guest))
    except UNREADABLE:
        snapshots = "any that it has"
    if snapshots:
        draft.warnings.append(f"the restore deletes the snapshots of {guest}: {snapshots}")


async def _lay_out(
    draft: AsyncDraft,
    guest: GuestInfo,
    present: Sequence[GuestVolume],
    saved: SavedGuest | None,
    storage: str | None,
) -> Layout:
    usable = await restore_request.usable_storages(draft.api, guest.node, guest.kind)
    if storage:
        layout = all_on(storage, saved)
    elif saved:
        layout = restore_request.lay_out(draft, saved, present, usable, guest.node, None)
    elif len(used := {each.storage for each in present if _is_replaced(guest, each)}) < 2:
        only = next(iter(used), None)
        layout = all_on(only, None) if only else Layout({})
    else:
        draft.give_up(
            "unsupported",
            "without the backup's config its volumes cannot go to their own storages: "
            "name one storage for them all",
        )
    if saved:
        # A VM's old disks are erased before the new ones are made, and a container's after.
        slots = {each.key for each in saved.held} if guest.kind == "vm" else set()
        freed = [each for each in present if each.key in slots and each.belongs_to(guest.vmid)]
        await restore_request.check_room(draft, guest.node, saved, layout, freed)
    return layout


def _is_replaced(guest: GuestInfo, volume: GuestVolume) -> bool:
    """Going by the guest's present config, for a backup whose own is not known."""
    is_left_out = volume.is_cloud_init or not is_true(volume.options.get("backup", "1"))
    return bool(volume.storage) and not (volume.is_unused or (guest.kind == "vm" and is_left_out))


async def _block_if_damaged(draft: AsyncDraft, backup: Volume, owner: int | None) -> None:
    """The damage would show only once the guest's own volumes are gone."""
    if not re.search(r":backup/(vm|ct)/", backup.volid):
        return  # Only a backup server verifies.
    with suppress(*UNREADABLE):
        content = draft.api.nodes(backup.node).storage(backup.storage).content
        for row in await content.get(content="backup", vmid=owner):
            if (
                row.volid == backup.volid
                and row.verification
                and row.verification.state == "failed"
            ):
                draft.block("loss", f"{backup} has failed its verification: try it as a new guest")
