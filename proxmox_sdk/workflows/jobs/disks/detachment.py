"""The step that takes a disk off a guest, for detaching it and for deleting it."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.config import GuestState, boot_disk
from proxmox_sdk.workflows.guests.disks import GuestVolume
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.meaning.slots import FIXED_SIZE
from proxmox_sdk.workflows.jobs.configure.config_steps import edit_config


async def add_detachment(
    draft: AsyncDraft, state: GuestState, stored: StoredConfig, disk: GuestVolume
) -> None:
    guest, boot = state.info, boot_disk(state.config)
    if disk.key == "rootfs":
        draft.give_up("unsupported", f"{guest} cannot do without its root volume")
    if disk.is_cloud_init:
        draft.give_up(
            "unsupported", f"{disk.key} is the cloud-init drive: remove it with the job configure"
        )
    await edit_config(draft, guest, stored, {disk.key: None}, f"detach {disk} from {guest}")
    # The job says what becomes of the volume, more exactly than a config change can.
    draft.warnings = [each for each in draft.warnings if disk.volid not in each]
    if boot and boot.key == disk.key:
        draft.warnings.append(f"{disk.key} is the boot disk, and {guest} may not boot without it")
    if disk.key in FIXED_SIZE:
        draft.warnings.append(f"without {disk.key}, {guest} may not boot or unlock its disks")
