"""The config changes that let somebody into a guest which holds another's work, or shut all out."""

import posixpath
import re
from collections.abc import Mapping

from proxmox_sdk.workflows.guests.meaning.booting import boot_media
from proxmox_sdk.workflows.guests.meaning.slots import BUSES, slot, slots
from proxmox_sdk.workflows.guests.meaning.stored import StoredConfig, applied, family
from proxmox_sdk.workflows.guests.meaning.values import properties, telling_properties

LOGIN_KEYS = ("cipassword", "ciuser", "sshkeys")
# After a change of these the firmware may find nothing on the disk, and go on down its list.
FIRMWARE_KEYS = ("arch", "bios", "scsihw")

_SYSTEM_FOLDERS = re.compile(
    r"/(bin|etc(/.*)?|lib(64)?|root(/\.ssh)?|sbin|usr(/(s?bin|lib))?|var)?"
)


def way_in(stored: StoredConfig, key: str, after: Mapping[str, str]) -> str | None:
    """How changing `key` lets somebody in or shuts them out. `after` is the whole new config."""
    before = stored.next
    if stored.is_new:
        return None
    if key in LOGIN_KEYS:
        return "changes who can log in to the VM"
    if family(key) == "net" and (opening := _past_firewall(stored, key, after)):
        return opening
    if stored.kind == "container":
        return _hidden_system(before, after, key)
    if key in FIRMWARE_KEYS:
        return _other_firmware(before, after, key)
    if key in ("boot", "bootdisk") or family(key) in (*BUSES, "net"):
        return (
            _other_system(before, after)
            or _by_running_order(stored, after)
            or _cloud_init_input(before, after, key)
        )
    return None


def _past_firewall(stored: StoredConfig, key: str, after: Mapping[str, str]) -> str | None:
    was, becomes = (
        {
            card
            for card, text in config.items()
            if family(card) == "net" and "firewall" in telling_properties(stored.kind, card, text)
        }
        for config in (stored.next, after)
    )
    if key in becomes or not was:
        return None
    if key not in after:
        # Afterwards nothing would tell that a new card belongs behind it too.
        return None if becomes else "removes the last card that is behind the guest's firewall"
    if key in was:
        return f"takes {key} out from behind the guest's firewall (firewall=1 keeps it there)"
    if key not in stored.next:
        return f"adds {key} outside the guest's firewall (firewall=1 puts it behind it)"
    return None


def _hidden_system(before: Mapping[str, str], after: Mapping[str, str], key: str) -> str | None:
    old, new = (properties("container", key, each.get(key)).get("mp") for each in (before, after))
    if not new or new == old:
        return None
    folder = posixpath.normpath(f"/{new.lstrip('/')}")
    return f"hides the container's own {folder}" if _SYSTEM_FOLDERS.fullmatch(folder) else None


def _cloud_init_input(before: Mapping[str, str], after: Mapping[str, str], key: str) -> str | None:
    old, new = (slot("vm", key, each.get(key)) for each in (before, after))
    if not new or (old and old.volume == new.volume):
        return None
    has_drive = any(each.is_cloud_init for each in slots("vm", before))
    if new.is_cloud_init:
        is_first = not has_drive and after.keys() & LOGIN_KEYS
        return "puts a cloud-init login into effect" if is_first else None
    # Cloud-init takes its orders from any drive that is labelled cidata.
    is_image = "import-from" in new.options or (new.is_cd and new.volume != "none")
    if is_image and (has_drive or before.keys() & LOGIN_KEYS):
        return (
            f"puts an image in {key}, from which the VM's cloud-init can take logins and commands"
        )
    return None


def _other_firmware(before: Mapping[str, str], after: Mapping[str, str], key: str) -> str | None:
    disks = [each.key for each in slots("vm", before) if each.is_disk]
    if key == "scsihw":
        # Either firmware boots from VirtIO SCSI.
        is_bootable = after.get(key, "").startswith("virtio-scsi")
        disks = [] if is_bootable else [disk for disk in disks if family(disk) == "scsi"]
    if not disks:
        return None
    return _other_system(before, after, past_disks=True) or (
        "can keep the VM from booting the system on its disk"
    )


def _by_running_order(stored: StoredConfig, after: Mapping[str, str]) -> str | None:
    """A restart from inside the VM follows the order that it was started with."""
    if "boot" not in stored.pending:
        return None
    order = {"boot": stored.current.get("boot")}
    return _other_system(applied(stored.next, order), applied(after, order))


def _other_system(
    before: Mapping[str, str], after: Mapping[str, str], *, past_disks: bool = False
) -> str | None:
    """A system that is booted ahead of the guest's own can read and change its disks."""
    if not any(each.is_disk for each in slots("vm", before)):
        return None
    usual = boot_media(before)
    for device, medium in boot_media(after, past_disks=past_disks).items():
        is_moved_disk = medium in usual.values() and family(device) != "net"
        if usual.get(device) != medium and not is_moved_disk:
            return f"can boot the VM from {device}, and so into a system that can read its disks"
    return None
