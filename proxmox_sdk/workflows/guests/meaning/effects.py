"""What follows when the server is sent these values exactly as they are."""

from collections.abc import Mapping
from dataclasses import dataclass

from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.meaning import hotplug
from proxmox_sdk.workflows.guests.meaning.booting import with_boot_order_kept_up
from proxmox_sdk.workflows.guests.meaning.slots import Slot, slot, slots
from proxmox_sdk.workflows.guests.meaning.stored import Changes, StoredConfig, applied, family
from proxmox_sdk.workflows.guests.meaning.values import MAC_KEYS, is_same, telling_properties
from proxmox_sdk.workflows.guests.meaning.ways_in import way_in


@dataclass(frozen=True)
class Effect:
    """One key that changes. With none of the other attributes, it is a plain change.

    Each text is the rest of a sentence that starts with "This".

    Attributes:
        change: The old and new values, with secrets masked.
        pending: Whether it waits for a reboot.
        allocates: Whether a volume is made.
        detachment: A volume leaves the guest, as was asked, and is kept as unused.
        erases: Whether the volume is erased, if it is the guest's own.
        loss: A volume is erased, gives way to another, or is no longer backed up.
        new_identity: A MAC address or UUID changes.
    """

    change: ConfigChange
    pending: bool = False
    allocates: bool = False
    interruption: str | None = None
    detachment: str | None = None
    loss: str | None = None
    new_identity: str | None = None
    way_in: str | None = None
    erases: bool = False

    @property
    def key(self) -> str:
        return self.change.key

    @property
    def remarks(self) -> list[str]:
        said = (self.loss, self.way_in, self.new_identity, self.detachment, self.interruption)
        return [each for each in said if each]


def compare(stored: StoredConfig, changes: Changes) -> list[Effect]:
    """An effect for each key that would change, and none for the rest.

    Raises:
        InvalidRequestError: A property string cannot be read.
    """
    changes = under_own_keys(changes)
    real = {key: new for key, new in changes.items() if _differs(stored, key, new)}
    after = applied(stored.next, real)
    if stored.kind == "vm":
        after = with_boot_order_kept_up(stored.next, after)
    return [_effect(stored, key, new, after) for key, new in real.items()]


def retried_interruptions(stored: StoredConfig, changes: Changes) -> list[str]:
    """A pending change that is sent again changes no value, but is tried on the guest again."""
    return [
        said
        for key, new in under_own_keys(changes).items()
        if key in stored.pending
        and not _differs(stored, key, new)
        and (said := hotplug.interruption(stored, key, new))
    ]


def under_own_keys(changes: Changes) -> dict[str, str | None]:
    """`cdrom` is another name for ide2, whatever that holds now."""
    renamed = dict(changes)
    if "cdrom" in renamed:
        medium = renamed.pop("cdrom")
        renamed["ide2"] = medium and (medium if "media=" in medium else f"{medium},media=cdrom")
    return renamed


def _differs(stored: StoredConfig, key: str, new: str | None) -> bool:
    drive = slot(stored.kind, key, new)
    # A container's pending mount is allocated at its start, so it can be asked for twice.
    if drive and drive.allocates and key not in stored.pending:
        return True
    # Only a password's hash is stored, and 1 asks for a new generation id.
    if new is not None and (key == "cipassword" or (key, new) == ("vmgenid", "1")):
        return True
    return not is_same(stored, key, stored.next.get(key), new)


def _effect(stored: StoredConfig, key: str, new: str | None, after: Mapping[str, str]) -> Effect:
    old = stored.next.get(key)
    was, becomes = slot(stored.kind, key, old), slot(stored.kind, key, new)
    goes_back = key in stored.pending and is_same(stored, key, stored.current.get(key), new)
    detachment, loss = _fate(stored, was, becomes, after)
    return Effect(
        ConfigChange(key, _shown(key, old), _shown(key, new)),
        pending=not goes_back and hotplug.waits_for_reboot(stored, key, new),
        allocates=bool(becomes and becomes.allocates),
        interruption=None if goes_back else hotplug.interruption(stored, key, new),
        detachment=detachment,
        loss=loss,
        new_identity=None if goes_back else _new_identity(stored, key, old, new),
        way_in=way_in(stored, key, after),
        erases=bool(was and _is_erased(was, becomes)),
    )


def _is_erased(old: Slot, new: Slot | None) -> bool:
    return new is None and family(old.key) == "unused"


def _fate(
    stored: StoredConfig, old: Slot | None, new: Slot | None, after: Mapping[str, str]
) -> tuple[str | None, str | None]:
    """The detachment or else the loss of what a slot held."""
    if not old or old.is_cd or old.allocates:
        return None, None
    if not old.holds_volume:
        return _fate_of_path(old, new)
    if new and new.volume == old.volume:
        dropped = _copies(old) - _copies(new)
        return None, f"leaves {old.key} out of {min(dropped)} from now on" if dropped else None
    if _is_erased(old, new):
        return None, f"erases {old.volume} for good"
    if old.is_cloud_init:
        return f"removes the cloud-init drive from {old.key}", None
    if new is None:
        is_moved = any(each.volume == old.volume for each in slots(stored.kind, after))
        return None if is_moved else f"detaches {old.volume}, which is kept as unused", None
    is_kept = family(old.key) not in ("unused", "rootfs")
    return None, (
        f"{_swap(old, new)}, and "
        + ("leaves the old one as unused" if is_kept else "drops the old one from the config")
    )


def _fate_of_path(old: Slot, new: Slot | None) -> tuple[str | None, str | None]:
    """A disk or folder of the node is not the guest's, so no unused entry remembers it."""
    if new is None:
        return f"drops {old.volume} from the config", None
    return None, None if new.volume == old.volume else _swap(old, new)


def _swap(old: Slot, new: Slot) -> str:
    return (
        f"swaps {old.volume} in {old.key} for {'an empty volume' if new.is_blank else new.volume}"
    )


def _copies(drive: Slot) -> set[str]:
    defaults = {"backup": "0" if family(drive.key) == "mp" else "1", "replicate": "1"}
    names = {"backup": "backups", "replicate": "replication"}
    return {names[name] for name in names if drive.options.get(name, defaults[name]) == "1"}


def _new_identity(stored: StoredConfig, key: str, old: str | None, new: str | None) -> str | None:
    if family(key) == "net":
        mark, noun = MAC_KEYS[stored.kind], "MAC address"
    elif key == "smbios1":
        mark, noun = "uuid", "UUID"
    else:
        return None
    was, becomes = (telling_properties(stored.kind, key, text).get(mark) for text in (old, new))
    if not was or was == becomes or stored.is_new:
        return None
    if new is None:
        return f"gives up the {noun} {was}"
    return f"replaces the {noun} {was} of {key}" + (
        "" if becomes else ", as the new value has none"
    )


def _shown(key: str, value: str | None) -> str | None:
    return None if value is None else shown({key: value})[key]
