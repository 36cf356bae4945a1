"""The config changes that the server is sure to refuse, to ignore or to leave half made."""

from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.meaning.booting import boot_order
from proxmox_sdk.workflows.guests.meaning.slots import Slot, is_slot, slot, slots
from proxmox_sdk.workflows.guests.meaning.stored import Changes, StoredConfig, applied, family
from proxmox_sdk.workflows.guests.meaning.values import MOST_CPU_UNITS, properties
from proxmox_sdk.workflows.guests.public_keys import damaged_keys

_BYTE_RATES = ("bps", "bps_rd", "bps_wr")


def refusals(stored: StoredConfig, changes: Changes) -> Iterator[tuple[str, Blocker]]:
    after = applied(stored.next, changes)
    for key, text in changes.items():
        # A VM's drives are guarded against deletion, and a container's against any change.
        is_guarded = is_slot(key) and (text is None or stored.kind == "container")
        if is_guarded and stored.current.get("protection") == "1":
            yield key, Blocker("protection", f"protection guards {key}: turn that off first")
        check = _vm_problem if stored.kind == "vm" else _container_problem
        drive = slot(stored.kind, key, text)
        problem = (drive and _slot_problem(stored, drive, after)) or check(key, after)
        if stored.kind == "container" and stored.current:
            problem = problem or _fixed_at_creation(key, drive)
        if key == "sshkeys" and (cut := damaged_keys(unquote(text or "").strip())):
            problem = f"SSH key {cut[0]} is cut short or damaged"
        if key == "cpuunits" and _number(text) > MOST_CPU_UNITS:
            problem = f"cpuunits is at most {MOST_CPU_UNITS}"
        if (key, text) == ("description", "0"):
            problem = "Proxmox VE takes the description 0 for none"
        if problem:
            yield key, Blocker("unsupported", problem)


def _slot_problem(stored: StoredConfig, drive: Slot, after: Mapping[str, str]) -> str | None:
    key = drive.key
    if drive.allocates and not drive.storage:
        return f"{key} needs a storage, as in local-lvm:{drive.volume}"
    if rate := next((name for name in _BYTE_RATES if name in drive.options), None):
        return f"Proxmox VE stores {rate} of {key} as no limit: use m{rate}"
    if "import-from" in drive.options and drive.size != 0:
        return f"{key} takes its size from the image: write it as {drive.storage}:0,import-from=..."
    old = slot(stored.kind, key, stored.current.get(key))
    if stored.running and old and old.is_disk != drive.is_disk:
        return f"{key} cannot change between a disk and a CD drive while the VM runs"
    for other in slots(stored.kind, after):
        if other.key == key or family(other.key) == "unused":
            continue
        if drive.is_cloud_init and other.is_cloud_init:
            return f"there is a cloud-init drive already, in {other.key}"
        if drive.holds_volume and not drive.allocates and other.volume == drive.volume:
            return f"{drive.volume} is attached already, as {other.key}"
    return None


def _fixed_at_creation(key: str, drive: Slot | None) -> str | None:
    if key == "unprivileged":
        return "a container's privilege is fixed: restore a backup of it to change that"
    if key == "rootfs" and drive and drive.allocates:
        return "Proxmox VE allocates a root volume only when it makes the container"
    return None


def _container_problem(key: str, after: Mapping[str, str]) -> str | None:
    if key in ("memory", "ostype", "rootfs") and key not in after:
        return f"a container cannot do without {key}"
    if family(key) in ("mp", "net") and key in after:
        part = "mp" if family(key) == "mp" else "name"
        own = properties("container", key, after[key]).get(part)
        for other in after:
            is_sibling = other != key and family(other) == family(key)
            if own and is_sibling and properties("container", other, after[other]).get(part) == own:
                return f"{other} has {part}={own} already"
    return None


def _vm_problem(key: str, after: Mapping[str, str]) -> str | None:
    if key == "smp" and key in after:
        return "Proxmox VE ignores smp, or drops cores for it: set sockets and cores"
    if key == "boot" and (absent := [each for each in boot_order(after) if each not in after]):
        return f"the boot order names {absent[0]}, which the VM would not have"
    memory = _number(properties("vm", "memory", after.get("memory", "512")).get("current"))
    if key in ("balloon", "memory") and _number(after.get("balloon")) > memory:
        return f"balloon is {after['balloon']} MiB, which memory cannot be less than"
    cpus = _number(after.get("cores", "1")) * _number(after.get("sockets", "1"))
    if key in ("cores", "sockets", "vcpus") and _number(after.get("vcpus")) > cpus:
        return f"vcpus is {after['vcpus']}, and the VM cannot start with fewer cores than that"
    return None


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() else 0
