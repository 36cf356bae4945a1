"""Erases a guest's volume."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from proxmox_sdk.core.errors import (
    StaleDigestError,
)
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.disks import GuestVolume, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.meaning.stored import applied, family
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.guests.send_config import send_config
from proxmox_sdk.workflows.jobs.configure.config_steps import edit_config
from proxmox_sdk.workflows.jobs.disks import which_disk
from proxmox_sdk.workflows.jobs.disks.detachment import add_detachment
from proxmox_sdk.workflows.jobs.parameters import WhichDisk
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight import foresight


@guest_job(
    section="Disks and network",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=["qemu_unlink_put"],
    privileges="VM.Config.Disk and Datastore.AllocateSpace",
    risk="destructive",
    synonyms="erase disk, remove unused disk, delete unused disk, delete volume",
    example="web unused0",
)
async def delete_disk(
    draft: AsyncGuestDraft,
    disk: WhichDisk,
    *,
    attached: Annotated[bool, Help("Even if the guest still uses it.")] = False,
) -> None:
    """Erase an unused disk and its data, for good.

    A volume that a snapshot or a linked clone uses is refused.
    """
    name = which_disk.typed_name(disk)
    state = await draft.look(Deed("erase a disk of", "erased a disk of"))
    guest = state.info
    stored = await read_stored(draft.api, guest, state.config)
    found = which_disk.find_disk(draft, guest, {**stored.next, **stored.current}, name)
    if found is None:
        await _is_gone(draft, guest, stored, name)
        return
    draft.summary = Deed("erase", "erased") + f" {found} of {guest}"
    which_disk.block_if_pending(draft, guest, stored, found.key)
    if not (found.is_unused or attached):
        draft.give_up(
            "loss",
            f"{guest} still uses {found}: detach_disk takes it off and keeps the data, "
            f"or {giving('attached')} to erase it all the same",
        )
    await which_disk.block_if_needed(draft, guest, stored, found)
    path = f"/storage/{found.storage}"
    await foresight.require(draft, "erasing it", path, "Datastore.AllocateSpace")
    draft.cannot_undo(f"{found.volid} is gone for good")
    if found.is_unused:
        await edit_config(
            draft, guest, stored, {found.key: None}, _erasing(guest, found, found.key)
        )
        return
    await add_detachment(draft, state, stored, found)
    if draft.pending:
        draft.give_up("state", f"{found.key} cannot leave {guest} while it runs: shut it down")
    draft.warnings.append(f"this erases {found.volid} for good")
    await _add_erasure(draft, guest, stored, found)


async def _is_gone(draft: AsyncDraft, guest: GuestInfo, stored: StoredConfig, name: str) -> None:
    """There is nothing to do, unless the data may only have left that place."""
    absence = which_disk.absence(guest, stored.next, name)
    if ":" in name and name[0] != "/":
        if await which_disk.is_on_storage(draft.api, guest, name):
            draft.give_up("missing", f"{absence}. That volume exists, and is not in its config")
    elif family(name.lower()) != "unused" and any(it.is_unused for it in volumes_in(stored.next)):
        draft.give_up("missing", f"{absence}. If it was detached, name its unused entry")
    draft.nothing_to_do(absence)


def _erasing(guest: GuestInfo, disk: GuestVolume, key: str) -> str:
    return f"erase {disk.volid}, which is {key} of {guest}"


async def _add_erasure(
    draft: AsyncDraft, guest: GuestInfo, before: StoredConfig, disk: GuestVolume
) -> None:
    """Erase what the step before has detached, if the entry holds that very volume."""
    key = which_disk.unused_key(before.current, disk.volid)
    between = applied(before.current, {disk.key: None, key: disk.volid, "digest": None})

    async def perform(runner: AsyncRunner, action: AsyncAction) -> None:
        now = (await read_stored(draft.api, guest)).current
        if [each.key for each in volumes_in(now) if each.volid == disk.volid] != [key]:
            raise StaleDigestError(f"{disk.volid} is not {key} as planned, and was not erased")
        await runner.perform(
            replace(
                action, send=lambda api: send_config(api, guest, delete=[key], digest=now["digest"])
            )
        )

    await draft.add(
        _erasing(guest, disk, key),
        lambda api: send_config(api, guest, delete=[key]),
        perform=perform,
        stored=replace(before, current=between),
        late=("digest",),
    )
