"""What the steps after a guest's creation need, so that no job stops halfway for want of it."""

import re
from collections.abc import Iterator, Mapping

from proxmox_sdk.workflows.engine.steps import Step
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning.slots import BUSES, slot
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.guests.meaning.values import properties, words

# Each privilege is on the guest. Of several with a space between them, one is enough.
_BY_OPERATION = {
    "status_start_post": "VM.PowerMgmt",
    "migrate_post": "VM.Migrate",
    "resize_put": "VM.Config.Disk",
    "move_disk_post": "VM.Config.Disk",
}
_VM_KEYS = {
    "cores|cpu|cpulimit|cpuunits|numa[0-9]*|smp|sockets|vcpus": "VM.Config.CPU",
    "allow-ksm|memory|balloon|shares": "VM.Config.Memory",
    "acpi|hotplug|kvm|machine|scsihw|smbios1|tablet|vga|watchdog": "VM.Config.HWType",
    "(audio|hostpci|rng|serial|usb)[0-9]+": "VM.Config.HWType",
    "agent|bios|description|keyboard|onboot|ostype|protection|startup|tags": "VM.Config.Options",
    "autostart|localtime|migrate_downtime|migrate_speed|reboot|startdate|tdf": "VM.Config.Options",
    "boot|bootdisk|efidisk0|tpmstate0|virtiofs[0-9]+|vmstatestorage": "VM.Config.Disk",
    "freeze": "VM.PowerMgmt",
    "net[0-9]+": "VM.Config.Network",
    "ci[a-z]+|ipconfig[0-9]+|nameserver|searchdomain|sshkeys": (
        "VM.Config.Cloudinit VM.Config.Network"
    ),
}
_CONTAINER_KEYS = {
    "cores|cpulimit|cpuunits": "VM.Config.CPU",
    "memory|swap": "VM.Config.Memory",
    "rootfs|mp[0-9]+": "VM.Config.Disk",
    "net[0-9]+|nameserver|searchdomain|hostname": "VM.Config.Network",
    "cmode|console|description|onboot|ostype|protection|startup|tags|tty": "VM.Config.Options",
    "arch|debug|entrypoint|env|timezone": "VM.Config.Options",
}
# Matched against `key=value`.
_ROOT_ONLY = re.compile(
    r"(affinity|args|dev[0-9]+|hookscript|hugepages|ivshmem|keephugepages|parallel[0-9]|vmgenid)="
    r"|serial[0-9]=/|(ide|mp|sata|scsi|virtio)[0-9]+=(.*,)?((file|volume)=)?/"
    r"|(hostpci|usb)[0-9]+=(?!.*(mapping=|(?i:spice))|$)"
)
_ROOT_ONLY_OF_VMS = ("amd-sev", "arch", "intel-tdx", "spice_enhancements")
_MAPPINGS = {"hostpci": ("pci", "mapping"), "usb": ("usb", "mapping"), "virtiofs": ("dir", "dirid")}


def on_the_guest(step: Step, kind: GuestKind) -> list[str]:
    action = step.operation.partition("_")[2]
    if action in _BY_OPERATION:
        return [_BY_OPERATION[action]]
    settings = changes(step)
    table = _VM_KEYS if kind == "vm" else _CONTAINER_KEYS
    needed = [table[each] for each in table if any(re.fullmatch(each, key) for key in settings)]
    for key, text in settings.items():
        if family(key) in BUSES and (drive := slot(kind, key, text)):
            needed += ["VM.Config.Cloudinit"] if drive.is_cloud_init else []
            needed.append("VM.Config.Disk" if drive.is_disk else "VM.Config.CDROM")
    return needed


def elsewhere(step: Step, kind: GuestKind) -> Iterator[tuple[str, str]]:
    """The paths other than the guest's and its bridges', each with the privilege needed there."""
    for key, text in changes(step).items():
        drive = slot(kind, key, text)
        if key == "startup" and kind == "vm":
            yield "/", "Sys.Modify"
        elif drive and drive.volume == "cdrom":
            yield "/", "Sys.Console"
        elif drive and drive.allocates and drive.storage and not drive.is_cloud_init:
            yield f"/storage/{drive.storage}", "Datastore.AllocateSpace"
        elif family(key) in _MAPPINGS:
            folder, part = _MAPPINGS[family(key)]
            if name := properties(kind, key, text).get(part):
                yield f"/mapping/{folder}/{name}", "Mapping.Use"
    for key in ("targetstorage", "target-storage"):
        if key in step.arguments:
            yield f"/storage/{step.arguments[key]}", "Datastore.AllocateSpace"


def networks(step: Step, kind: GuestKind) -> Iterator[tuple[str, list[int]]]:
    """The bridge of each card that is set, and its VLANs."""
    for key, text in changes(step).items():
        card = properties(kind, key, text) if family(key) == "net" else {}
        if "bridge" in card:
            spans = re.findall(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", _vlans(card))
            vlans = {n for low, high in spans for n in range(int(low), int(high or low) + 1)}
            yield card["bridge"], sorted(vlans)


def root_only(step: Step, kind: GuestKind) -> list[str]:
    """The step's settings that take root@pam's own login."""
    return [
        key
        for key, text in changes(step).items()
        if _ROOT_ONLY.match(f"{key}={text}") or (kind == "vm" and key in _ROOT_ONLY_OF_VMS)
    ]


def changes(step: Step) -> dict[str, str]:
    """What a config step sets. A key that it deletes has no text."""
    if "_config_" not in step.operation:
        return {}
    settings = {key: str(value) for key, value in step.arguments.items()}
    deleted = words(settings.pop("delete", ""))
    return settings | dict.fromkeys(deleted, "")


def _vlans(card: Mapping[str, str]) -> str:
    return f"{card.get('tag', '')};{card.get('trunks', '')}"
