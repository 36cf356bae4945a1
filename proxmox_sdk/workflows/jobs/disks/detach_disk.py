"""Takes a disk or mount point off a guest, and keeps its volume."""

from __future__ import annotations

from dataclasses import replace

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.disks import GuestVolume
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.meaning.slots import slot
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.jobs.configure.config_steps import report_config
from proxmox_sdk.workflows.jobs.disks.detachment import add_detachment
from proxmox_sdk.workflows.jobs.disks.which_disk import (
    absence,
    block_if_pending,
    find_disk,
    typed_name,
    unused_key,
)
from proxmox_sdk.workflows.jobs.parameters import WhichDisk
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Disks and network",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=["qemu_unlink_put"],
    privileges="VM.Config.Disk",
    synonyms="unplug disk, unlink disk, disconnect drive, remove mount point",
    example="web scsi1",
)
async def detach_disk(draft: AsyncGuestDraft, disk: WhichDisk) -> None:
    """Take a disk or mount point off a guest. Its volume and data are kept, as `unusedN`."""
    name = typed_name(disk)
    state = await draft.look(Deed("detach a disk from", "detached a disk from"))
    guest = state.info
    stored = await read_stored(draft.api, guest, state.config)
    found = find_disk(draft, guest, {**stored.next, **stored.current}, name)
    draft.report = lambda runner: report_config(runner, draft)
    if found is None:
        draft.nothing_to_do(absence(guest, stored.next, name))
        return
    if found.is_unused:
        draft.nothing_to_do(f"{found.volid} is detached already, as {found.key} of {guest}")
        return
    if found.key not in stored.next:
        draft.pending = [found.key]
        draft.nothing_to_do(
            f"{found} leaves {guest} at its next reboot{_fate(guest, stored, found)}"
        )
        return
    pending = slot(guest.kind, found.key, stored.next[found.key])
    if pending and pending.volume != found.volid:
        block_if_pending(draft, guest, stored, found.key)
    await add_detachment(draft, state, stored, found)

    def summary(now: StoredConfig, *, waits: bool) -> Deed:
        deed = Deed("detach", "will detach" if waits else "detached") + f" {found} from {guest}"
        return deed + (" at its next reboot" if waits else "") + _fate(guest, now, found)

    async def report(runner: AsyncRunner) -> None:
        now = await report_config(runner, draft)
        draft.summary = summary(now, waits=found.key in now.pending)
        runner.result = replace(runner.result, volume=found.volid if found.storage else None)

    draft.summary = summary(
        stored, waits=found.key in draft.pending and found.key in stored.current
    )
    draft.report = report


def _fate(guest: GuestInfo, stored: StoredConfig, disk: GuestVolume) -> str:
    if disk.allocates:
        return "; its volume was never made"
    if not disk.storage or (guest.kind == "vm" and not disk.belongs_to(guest.vmid)):
        return "; its data stays, but is not the guest's own and gets no unused entry"
    return f"; the volume is kept as {unused_key(stored.current, disk.volid)}"
