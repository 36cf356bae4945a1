"""The inverse of a config change, which no job has to declare."""

from collections.abc import Mapping, Sequence

from proxmox_sdk.core.secrets.free_text import MASK, masked_text
from proxmox_sdk.workflows.engine.inverses import Fact, Inverse, Reversal
from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning.booting import with_boot_order_kept_up
from proxmox_sdk.workflows.guests.meaning.slots import Slot, slot
from proxmox_sdk.workflows.guests.meaning.stored import applied, family

_ONE_WAY = ("template", "lock", "unprivileged", "vmstate")


def config_reversal(
    kind: GuestKind, before: Mapping[str, str], changes: Sequence[ConfigChange]
) -> Reversal:
    """`before` is the whole config, with its pending values. `left` holds what is expected."""
    after = applied(before, {each.key: each.new for each in changes})
    keys = [each.key for each in changes]
    if kind == "vm" and "boot" not in keys:  # The server edits the order as drives come and go.
        after = with_boot_order_kept_up(before, after)
        keys += ["boot"] if after.get("boot") != before.get("boot") else []
    gaps = {key: why for key in keys if (why := _why_not(kind, key, before, after))}
    kept = [key for key in keys if key not in gaps]
    if gaps and all(each.key in gaps for each in changes):
        return Reversal(gaps=tuple(gaps.values()))
    old = {key: before[key] for key in kept if before.get(key, "").strip()}
    left: dict[str, Fact] = {f"config:{key}": after.get(key) for key in kept}
    for key in kept:
        drive = slot(kind, key, before.get(key))
        if drive and drive.holds_volume and key not in after:
            left[f"volume:{drive.volume}"] = holder_of(kind, after, drive.volume) or "detached"
    arguments = {"config": old, "delete": [key for key in kept if key not in old]}
    return Reversal((Inverse("guest.configure", arguments, left),), tuple(gaps.values()))


def holder_of(kind: GuestKind, settings: Mapping[str, str], volume: str) -> str | None:
    """The slot that holds the volume. Which `unused` entry does is a matter of chance."""
    for key, text in settings.items():
        if (drive := slot(kind, key, text)) and drive.volume == volume:
            return "detached" if family(key) == "unused" else key
    return None


def _why_not(
    kind: GuestKind, key: str, before: Mapping[str, str], after: Mapping[str, str]
) -> str | None:
    old, new = before.get(key), after.get(key)
    if key == "cipassword" or any(_is_secret(key, text) for text in (old, new) if text):
        return f"{key} holds a secret, and secrets are not stored"
    if key in _ONE_WAY or (key == "boot" and old is not None and not old.strip()):
        return f"no job sets {key} back to what it was"
    return _why_not_volume(key, slot(kind, key, old), slot(kind, key, new))


def _is_secret(key: str, text: str) -> bool:
    return MASK in text or shown({key: text})[key] != text or masked_text(text) != text


def _why_not_volume(key: str, old: Slot | None, new: Slot | None) -> str | None:
    if any(each and each.allocates for each in (old, new)):
        return f"{key} gets a new volume, which an undo does not erase"
    if family(key) == "unused" or (old and old.is_cloud_init and not new):
        return f"the volume in {key} is erased" if old else f"taking {key} away erases its volume"
    if not (old and new and (old.holds_volume or new.holds_volume)):
        return None
    if old.volume != new.volume:
        return f"{key} gets another volume"
    return f"{key} cannot shrink again" if (new.label or 0) > (old.label or 0) > 0 else None
