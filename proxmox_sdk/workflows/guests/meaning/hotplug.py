"""What a running guest takes at once, and whether that disturbs it.

From vmconfig_hotplug_pending in qemu-server's QemuServer.pm and pve-container's Config.pm.
"""

import math

from proxmox_sdk.workflows.guests.meaning.slots import is_slot, slot
from proxmox_sdk.workflows.guests.meaning.stored import StoredConfig, family
from proxmox_sdk.workflows.guests.meaning.values import hotplug_features, telling_properties, words

_EVERY_GUEST = "cpulimit cpuunits description hookscript lock onboot protection startup tags unused"
_AT_ONCE = {
    "vm": words(
        f"{_EVERY_GUEST} cicustom cipassword citype ciupgrade ciuser ipconfig migrate_downtime "
        "migrate_speed name nameserver searchdomain shares sshkeys vmstatestorage"
    ),
    "container": words(f"{_EVERY_GUEST} cores hostname memory net swap"),
}
_HOTPLUG_FEATURE = {"memory": "memory", "tablet": "usb", "usb": "usb", "vcpus": "cpu"}
_NEW_CARD = {"model", "macaddr", "mtu", "queues"}
_FIXED_WHILE_OPEN = set(words("aio cache discard iothread product queues ro ssd vendor"))
_LIMITS = ("balloon", "memory", "swap", "vcpus")


def waits_for_reboot(stored: StoredConfig, key: str, new: str | None) -> bool:
    old, name = stored.current.get(key), family(key)
    if not stored.running or name in _AT_ONCE[stored.kind]:
        return False
    if stored.kind == "container":
        return not (name in ("dev", "mp") and old is None)
    features, differing = (
        hotplug_features(stored.current.get("hotplug")),
        _differing(stored, key, new),
    )
    if name == "net":
        is_replugged = old is None or new is None or bool(differing & _NEW_CARD)
        return is_replugged and "network" not in features
    if is_slot(key):
        before, after = slot("vm", key, old), slot("vm", key, new)
        if name in ("efidisk", "tpmstate"):
            return True
        if before and after and not before.is_disk:
            return False
        if before and after and before.volume == after.volume:
            return bool(differing & _FIXED_WHILE_OPEN)
        return name in ("ide", "sata") or "disk" not in features
    if key == "hotplug":
        return bool({"cpu", "memory"} & (features | hotplug_features(new)))
    if key == "balloon":
        return (old == "0") != (new == "0")
    if key == "agent":
        return None in (old, new) or bool(differing - {"fstrim_cloned_disks"})
    return _HOTPLUG_FEATURE.get(name) not in features


def interruption(stored: StoredConfig, key: str, new: str | None) -> str | None:
    """How this disturbs the guest's work, as the rest of "This ..."."""
    old = stored.current.get(key)
    if not stored.running:
        return None
    if before := slot(stored.kind, key, old):
        after = slot(stored.kind, key, new)
        # Even where it waits: the next reboot, whoever makes it, comes up without the disk.
        is_taken = before.is_disk and not (after and after.volume == before.volume)
        if is_taken and family(key) != "unused":
            return f"takes {key} away from the running guest"
        return None
    if waits_for_reboot(stored, key, new):
        return None
    if family(key) == "net" and old:
        if new is None:
            return f"unplugs {key} from the running guest"
        if _differing(stored, key, new) - {"rate"}:
            return f"can cut the running guest's connections on {key}"
    if family(key) == "usb" and old:
        return f"unplugs {key} from the running guest"
    if key in _LIMITS and _amount(stored, key, new) < _amount(stored, key, old):
        return f"lowers the running guest's {key}, which can end its programs"
    return None


def _differing(stored: StoredConfig, key: str, new: str | None) -> set[str]:
    old = telling_properties(stored.kind, key, stored.current.get(key))
    return {name for name, _ in old.items() ^ telling_properties(stored.kind, key, new).items()}


def _amount(stored: StoredConfig, key: str, text: str | None) -> float:
    text = telling_properties(stored.kind, key, text).get("current", text)
    if text is None:
        # Without balloon or vcpus, a VM has all of its memory and all of its CPUs.
        return {"memory": 512, "swap": 0}.get(key, math.inf)
    return int(text) if text.isdecimal() else -1
