"""What a job has to send for what it was asked, so that it loses nothing and ends as asked."""

from dataclasses import dataclass, field, replace

from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.meaning.booting import (
    boot_order,
    order_following_disks,
    with_boot_order_kept_up,
)
from proxmox_sdk.workflows.guests.meaning.effects import Effect, compare, under_own_keys
from proxmox_sdk.workflows.guests.meaning.slots import BUSES, FIXED_SIZE, VOLUME_KEYS, Slot, slot
from proxmox_sdk.workflows.guests.meaning.stored import Changes, StoredConfig, applied, family
from proxmox_sdk.workflows.guests.meaning.sure_refusals import refusals
from proxmox_sdk.workflows.guests.meaning.values import (
    MAC_KEYS,
    is_same,
    properties,
    property_text,
    stored_tags,
    telling_properties,
)
from proxmox_sdk.workflows.inputs import resize_text

# A container's new volume is rounded down to whole MiB, and LVM rounds up to whole extents.
_ROUNDED_DOWN, _ROUNDED_UP = 1024**2, 4 * 1024**2
_SET_AT_ALLOCATION = ("efitype", "pre-enrolled-keys", "version")


@dataclass(frozen=True)
class Obstacle:
    """Why `key` cannot be set. `grow_to` is in bytes, where growing its volume would do."""

    key: str
    blocker: Blocker
    grow_to: int | None = None


@dataclass(frozen=True)
class Settled:
    """`changes` has only the keys that differ, as they are to be sent."""

    changes: dict[str, str | None] = field(repr=False)
    effects: list[Effect]
    obstacles: list[Obstacle]
    warnings: list[str]


def settle(stored: StoredConfig, asked: Changes, *, is_edit: bool = False) -> Settled:
    """A card keeps its MAC address, a VM its UUID and boot disk, and a slot its volume.

    With `is_edit` the values were made from the stored ones, so what they leave out is meant.
    """
    wanted: dict[str, str | None] = {}
    obstacles: list[Obstacle] = []
    for key, text in under_own_keys(asked).items():
        if text and not text.strip() and text == stored.next.get(key):
            continue  # An empty boot order is stored as a blank, and is not the same as none.
        text = _with_medium(stored, key, text)
        old, new = slot(stored.kind, key, stored.next.get(key)), slot(stored.kind, key, text)
        if new and (obstacle := _volume_obstacle(old, new)):
            obstacles.append(obstacle)
            if not obstacle.grow_to:
                continue
        if old and new and old.holds_volume:
            text = _same_volume(stored, old, new)
        wanted[key] = _to_send(stored, key, text) if text and text.strip() else None
    if stored.kind == "vm" and "boot" not in wanted:
        order = order_following_disks(stored.next, applied(stored.next, wanted))
        wanted |= {"boot": order} if order else {}
    effects = compare(stored, wanted)
    changes = {effect.key: wanted[effect.key] for effect in effects}
    if "boot" in wanted and _rewrites_boot_order(stored, changes):
        changes["boot"] = wanted["boot"]
    elif stored.pending.get("boot") and _rewrites_boot_order(stored, changes):
        # The server starts from the running order, and so would drop the pending one.
        kept = with_boot_order_kept_up(stored.next, applied(stored.next, changes))["boot"]
        changes |= {"boot": kept} if kept.strip() else {}
    # Without a key that was turned down, others could seem wrong that are not.
    if all(each.grow_to for each in obstacles):
        obstacles += [Obstacle(key, blocker) for key, blocker in refusals(stored, changes)]
    warnings = [f"this {remark}" for effect in effects for remark in effect.remarks]
    if not is_edit:
        warnings += [each for key in changes if (each := _left_out(stored, key, changes[key]))]
    return Settled(changes, effects, obstacles, list(dict.fromkeys(warnings)))


def in_rounds(stored: StoredConfig, changes: Changes) -> list[tuple[StoredConfig, Changes]]:
    """The requests that it takes, each with the config that it will find.

    Setting a CD drive appends it to the old boot order, which then overwrites a new order of the
    same request, or does not, by chance. So the order follows in a request of its own.
    """
    rest = {key: text for key, text in changes.items() if key != "boot"}
    if "boot" not in changes or not _adds_to_boot_order(stored, rest):
        return [(stored, changes)] if changes else []
    between = with_boot_order_kept_up(stored.next, applied(stored.next, rest))
    between.pop("digest", None)
    return [
        (stored, rest),
        (replace(stored, current=between, pending={}), {"boot": changes["boot"]}),
    ]


def _rewrites_boot_order(stored: StoredConfig, changes: Changes) -> bool:
    order = boot_order(stored.current) if stored.kind == "vm" else []
    is_shortened = any(key in changes and changes[key] is None for key in order)
    return is_shortened or _adds_to_boot_order(stored, changes)


def _adds_to_boot_order(stored: StoredConfig, changes: Changes) -> bool:
    order = boot_order(stored.current) if stored.kind == "vm" else []
    drives = (slot(stored.kind, key, text) for key, text in changes.items())
    return bool(order) and any(each and each.is_cd and each.key not in order for each in drives)


def _with_medium(stored: StoredConfig, key: str, text: str | None) -> str | None:
    """An ISO image goes in a CD drive, whether or not that is said."""
    drive = slot(stored.kind, key, text)
    is_iso = drive and family(key) in BUSES and drive.volume.startswith(f"{drive.storage}:iso/")
    return f"{text},media=cdrom" if drive and is_iso and "media" not in drive.options else text


def _to_send(stored: StoredConfig, key: str, text: str) -> str:
    kind = stored.kind
    if key == "tags":
        return ";".join(stored_tags(text, stored.tag_style))
    if family(key) == "net":
        kept: tuple[str, ...] = (MAC_KEYS[kind], "model", "name")
    else:
        kept = ("uuid",) if key == "smbios1" else ()
    old = properties(kind, key, stored.next.get(key) or stored.current.get(key))
    new = properties(kind, key, text)
    if missing := {name: old[name] for name in kept if name in old and name not in new}:
        text = property_text(kind, key, new | missing)
    # The server drops a pending change only if it gets the running value letter for letter.
    running = stored.current.get(key)
    if key in stored.pending and running and is_same(stored, key, running, text):
        return running
    return text


def _same_volume(stored: StoredConfig, old: Slot, new: Slot) -> str:
    """`storage:GiB` says nothing about the options that the volume has been given since."""
    options = {**old.options, **new.options} if new.allocates else dict(new.options)
    for name in ("size", "format", *_SET_AT_ALLOCATION):
        options.pop(name, None)
        if name in old.options:
            options[name] = old.options[name]
    return property_text(stored.kind, old.key, {VOLUME_KEYS[stored.kind]: old.volume} | options)


def _volume_obstacle(old: Slot | None, new: Slot) -> Obstacle | None:
    key = new.key

    def obstacle(message: str, grow_to: int | None = None) -> Obstacle:
        return Obstacle(key, Blocker("unsupported", message), grow_to)

    if new.allocates and new.label is not None and new.label != new.size:
        return obstacle(f"size= has no effect on the new volume of {key}: write it as STORAGE:GiB")
    # One path of the node may give way to another.
    if not old or old.is_cd or not (old.holds_volume or new.holds_volume or new.is_cd):
        return None
    is_alike = new.allocates and old.holds_volume and new.is_cloud_init == old.is_cloud_init
    if "import-from" in new.options or not (is_alike or new.volume == old.volume):
        return obstacle(
            f"{key} holds {old.volume}, which a job never swaps for another volume: use a free "
            f"slot, or first {'erase' if family(key) == 'unused' else 'detach'} it "
            f"with the job {'delete_disk' if family(key) == 'unused' else 'detach_disk'}"
        )
    if new.storage != old.storage or new.options.get("format", old.format) != old.format:
        return obstacle(
            f"{key} holds {old.volume}, and another storage or format would be an empty volume: "
            "move it with the job move_disk"
        )
    for name in _SET_AT_ALLOCATION:
        if new.options.get(name, old.options.get(name)) != old.options.get(name):
            return obstacle(f"{name} of {key} is fixed when its volume is made: detach {key} first")
    if new.size is None or key in FIXED_SIZE or old.is_cloud_init:
        return None
    has = old.size or 0
    if -_ROUNDED_DOWN < has - new.size < _ROUNDED_UP:
        return None
    stated = resize_text(has) if has else "no stated size"
    if new.size < has:
        return obstacle(f"{key} has {stated}, and cannot shrink to {resize_text(new.size)}")
    return obstacle(
        f"{key} has {stated}, and a config change cannot grow it: use the job grow_disk, "
        f"with disk={key} and size={resize_text(new.size)}",
        grow_to=new.size,
    )


def _left_out(stored: StoredConfig, key: str, text: str | None) -> str | None:
    """A value replaces the old one whole, which is easy to overlook."""
    drive = slot(stored.kind, key, text)
    if text is None or (drive and drive.is_cd) or key == "boot":
        return None
    old = telling_properties(stored.kind, key, stored.next.get(key))
    gone = sorted(old.keys() - properties(stored.kind, key, text).keys())
    lost = ", ".join(f"{name}={old[name]}" for name in gone)
    return f"{key} loses {lost}, which the new value leaves out" if gone else None
