"""What a VM boots from, and how the server keeps its boot order up."""

from collections.abc import Mapping

from proxmox_sdk.workflows.guests.meaning.slots import BUSES, slot, slots
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.guests.meaning.values import properties, words


def boot_order(config: Mapping[str, str]) -> list[str]:
    return words(properties("vm", "boot", config.get("boot")).get("order"))


def with_boot_order_kept_up(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    """The server takes a deleted device out of the order, and appends a CD drive that is set."""
    order = boot_order(before)
    if not order or before.get("boot") != after.get("boot"):
        return dict(after)
    cds = [each.key for each in slots("vm", after) if each.is_cd]
    added = [key for key in cds if key not in order and before.get(key) != after[key]]
    order = [key for key in (*order, *added) if key in after]
    return {**after, "boot": f"order={';'.join(order)}" if order else ""}


def order_following_disks(before: Mapping[str, str], after: Mapping[str, str]) -> str | None:
    """The `boot` that it takes if a disk of the order moves to another slot."""
    homes = {each.volume: each.key for each in slots("vm", after) if family(each.key) in BUSES}
    moves = {
        each.key: homes[each.volume]
        for each in slots("vm", before)
        if each.is_disk and each.key not in after and each.volume in homes
    }
    if not moves.keys() & boot_order(before):
        return None
    order = dict.fromkeys(moves.get(key, key) for key in boot_order(before))
    return f"order={';'.join(key for key in order if key in after)}"


def boot_media(config: Mapping[str, str], *, past_disks: bool = False) -> dict[str, str]:
    """What the firmware tries, by device, up to the first disk."""
    listed = [key for key in _listed_devices(config) if key in config]
    if not listed:
        # With no list, it takes any drive that it can boot.
        drives = (each for each in slots("vm", config) if family(each.key) in BUSES)
        listed, past_disks = [each.key for each in drives if not each.is_blank], True
    media = {}
    for key in listed:
        drive = slot("vm", key, config[key])
        if drive is None:
            media[key] = key
        elif drive.volume != "none" and not drive.is_cloud_init:
            media[key] = drive.volume
            if drive.is_disk and not past_disks:
                break
    return media


def _listed_devices(config: Mapping[str, str]) -> list[str]:
    boot = properties("vm", "boot", config.get("boot"))
    if "boot" in config and ("order" in boot or not boot):
        return boot_order(config)
    by_letter = {
        "c": [config.get("bootdisk", "")],
        "d": sorted(each.key for each in slots("vm", config) if each.is_cd),
        "n": sorted(key for key in config if family(key) == "net"),
    }
    return [key for letter in boot.get("legacy", "cdn") for key in by_letter.get(letter, ())]
