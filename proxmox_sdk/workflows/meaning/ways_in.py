"""The config changes that let somebody into a guest which holds another's work."""

from collections.abc import Mapping

from proxmox_sdk.workflows.meaning.slots import BUSES, slot, slots
from proxmox_sdk.workflows.meaning.stored import StoredConfig, family
from proxmox_sdk.workflows.meaning.values import properties, telling_properties, words

LOGIN_KEYS = ("cipassword", "ciuser", "sshkeys")
# After a change of these the firmware may find nothing on the disk, and go on down its list.
FIRMWARE_KEYS = ("arch", "bios", "scsihw")


def way_in(stored: StoredConfig, key: str, after: Mapping[str, str]) -> str | None:
    """How changing `key` lets somebody in, if it does. `after` is the whole new config."""
    before, kind = stored.next, stored.kind
    if stored.is_new:
        return None
    if key in LOGIN_KEYS:
        return "changes who can log in to the VM"
    if family(key) == "net" and key in after:
        old, new = (telling_properties(kind, key, each.get(key)) for each in (before, after))
        if "firewall" in old and "firewall" not in new:
            return f"takes {key} out from behind the guest's firewall (firewall=1 keeps it there)"
    if kind != "vm":
        return None
    drive = slot(kind, key, after.get(key))
    had_cloud_init = any(each.is_cloud_init for each in slots(kind, before))
    if drive and drive.is_cloud_init and not had_cloud_init and after.keys() & LOGIN_KEYS:
        return "puts a cloud-init login into effect"
    if key in ("boot", "bootdisk", *FIRMWARE_KEYS) or family(key) in (*BUSES, "net"):
        return _other_system(before, after, key)
    return None


def with_boot_order_kept_up(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    """The server takes a deleted device out of the order, and appends a CD drive that is set."""
    order = boot_order(before)
    if not order or before.get("boot") != after.get("boot"):
        return dict(after)
    cds = [each.key for each in slots("vm", after) if each.is_cd]
    added = [key for key in cds if key not in order and before.get(key) != after[key]]
    order = [key for key in (*order, *added) if key in after]
    return {**after, "boot": f"order={';'.join(order)}" if order else ""}


def boot_order(config: Mapping[str, str]) -> list[str]:
    return words(properties("vm", "boot", config.get("boot")).get("order"))


def _other_system(before: Mapping[str, str], after: Mapping[str, str], key: str) -> str | None:
    """A system that is booted ahead of the guest's own can read and change its disks."""
    if not any(each.is_disk for each in slots("vm", before)):
        return None
    usual = _boot_media(before, past_disks=False)
    for device, medium in _boot_media(after, past_disks=key in FIRMWARE_KEYS).items():
        is_moved_disk = medium in usual.values() and family(device) != "net"
        if usual.get(device) != medium and not is_moved_disk:
            return f"can boot the VM from {device}, and so into a system that can read its disks"
    return None


def _boot_media(config: Mapping[str, str], *, past_disks: bool) -> dict[str, str]:
    """What the firmware tries, by device, up to the first disk."""
    media = {}
    for key in _boot_devices(config):
        drive = slot("vm", key, config.get(key))
        if drive is None and key in config:
            media[key] = key
        elif drive and drive.volume != "none" and not drive.is_cloud_init:
            media[key] = drive.volume
            if drive.is_disk and not past_disks:
                break
    return media


def _boot_devices(config: Mapping[str, str]) -> list[str]:
    boot = properties("vm", "boot", config.get("boot"))
    if "order" in boot:
        return boot_order(config)
    by_letter = {
        "c": [config.get("bootdisk", "")],
        "d": sorted(each.key for each in slots("vm", config) if each.is_cd),
        "n": sorted(key for key in config if family(key) == "net"),
    }
    return [key for letter in boot.get("legacy", "cdn") for key in by_letter.get(letter, ())]
