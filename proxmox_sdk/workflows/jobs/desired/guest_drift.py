"""How a guest differs from its entry. Nothing here reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import Changes, Settled, StoredConfig, settle
from proxmox_sdk.workflows.guests.meaning.slots import slots
from proxmox_sdk.workflows.guests.meaning.stored import applied
from proxmox_sdk.workflows.jobs.desired.clone_mark import is_unfinished
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, at
from proxmox_sdk.workflows.jobs.desired.file_model import GuestEntry
from proxmox_sdk.workflows.jobs.desired.stated_settings import StatedSettings
from proxmox_sdk.workflows.new_guests import hardware


@dataclass(frozen=True)
class ConfigDrift:
    """`grown` has the bytes that each volume grows to, and `waiting` the stated keys that pend."""

    asked: Changes
    settled: Settled
    grown: dict[str, int]
    blockers: list[Blocker]
    waiting: list[str]

    def __bool__(self) -> bool:
        return bool(self.settled.changes or self.settled.obstacles or self.grown or self.blockers)


def home_of(stored: StoredConfig) -> str | None:
    """The storage of the guest's first disk."""
    disks = [it for it in slots(stored.kind, stored.next) if it.is_disk and it.holds_volume]
    disks.sort(key=lambda it: (it.key not in ("rootfs", "scsi0", "virtio0", "sata0"), it.key))
    return disks[0].storage if disks else None


def as_copied(entry: GuestEntry, source: Mapping[str, str]) -> GuestEntry:
    """The entry for a clone. A storage that it states for a copied disk is where the copy goes."""
    copied = {key: disk for key, disk in entry.disks.items() if key in source and disk.storage}
    homes = sorted({str(disk.storage).strip() for disk in copied.values()})
    if len(homes) > 1:
        raise Fault(f"a clone's disks all go to one storage, not {' and '.join(homes)}", "disks")
    if not homes:
        return entry
    disks = {
        key: disk.model_copy(
            update={"storage": None if key in copied else disk.storage or entry.storage}
        )
        for key, disk in entry.disks.items()
    }
    return entry.model_copy(update={"storage": homes[0], "disks": disks})


def after_a_reboot(guest: object, keys: Iterable[str]) -> str:
    return f"{', '.join(keys)} of {guest} will be in effect after a reboot"


def config_drift(entry: GuestEntry, stored: StoredConfig, password: str | None) -> ConfigDrift:
    stated = StatedSettings(entry, stored.kind, stored.next, entry.storage or home_of(stored))
    asked = stated.values | ({"cipassword": password} if password else {})
    if entry.name is not None and entry.vmid is not None:
        key = "name" if stored.kind == "vm" else "hostname"
        if entry.name != stored.next.get(key):
            with at("name"):
                asked[key] = inputs.guest_name(entry.name)
    if is_unfinished(stored.next):  # The step that takes the mark out comes last.
        asked.pop("description", None)
    # What is stored letter for letter needs no closer look.
    differing = {k: text for k, text in asked.items() if text != stored.next.get(k) or k == "boot"}
    settled = settle(stored, differing)
    if stored.kind == "vm" and hardware.wants_cloud_init(applied({}, settled.changes)):
        after = applied(stored.next, settled.changes)
        if not hardware.has_cloud_init(after) and (home := entry.storage or home_of(stored)):
            added = hardware.cloud_init_drive(after)
            differing |= {k: f"{home}:{v}" if v == "cloudinit" else v for k, v in added.items()}
            settled = settle(stored, differing)
    return ConfigDrift(
        differing,
        replace(settled, obstacles=[each for each in settled.obstacles if not each.grow_to]),
        {each.key: each.grow_to for each in settled.obstacles if each.grow_to},
        [Blocker("unsupported", each) for each in stated.objections],
        sorted(stored.pending.keys() & asked.keys()) if stored.running else [],
    )


def lacks_password(entry: GuestEntry, stored: StoredConfig, *, is_reset: bool) -> bool:
    """Only a password's hash is stored, so all that can be seen is whether there is one."""
    is_stated = entry.password is not None and stored.kind == "vm"
    return is_stated and (is_reset or "cipassword" not in stored.next or is_unfinished(stored.next))


def wrong_pool(entry: GuestEntry, guest: GuestInfo) -> bool:
    return entry.pool is not None and entry.pool != (guest.pool or "")


def wrong_state(entry: GuestEntry, guest: GuestInfo) -> bool:
    return entry.state not in (None, guest.status) and not (
        guest.template and entry.state == "stopped"
    )
