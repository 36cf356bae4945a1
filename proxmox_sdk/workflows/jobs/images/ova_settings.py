"""Turns what a node has read from an OVA into a new VM's settings."""

from proxmox_sdk.api.models import ImportMetadata
from proxmox_sdk.workflows.guests.meaning.slots import BUSES
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.new_guests import hardware
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, disagree, numbered

# An OVA is a stranger's file, so it decides nothing but these, its disks and its cards.
_TAKEN = ("bios", "boot", "cores", "memory", "ostype", "scsihw", "sockets")
# The families of keys that a plan cannot show until the node has the OVA.
FROM_THE_OVA = (*_TAKEN, *BUSES, "agent", "cpu", "efidisk", "machine", "net", "tpmstate")

_WARNINGS = {
    "cdrom-image-ignored": "the image in a CD drive is left out",
    "efi-state-lost": "the UEFI boot entries are not imported, and may have to be made again",
    "guest-is-running": "the source is running, so its disks may not be consistent",
    "nvme-unsupported": "an NVMe disk is attached to another bus",
    "ova-needs-extracting": "the node unpacks each disk first, which takes room for a while",
    "ovmf-with-lsi-unsupported": "UEFI cannot boot from the LSI controller",
    "serial-port-socket-only": "a serial port becomes a socket",
}


def warnings_in(ova: ImportMetadata) -> list[str]:
    found = []
    for each in ova.warnings or ():
        about = "=".join(filter(None, [each.key, each.value]))
        text = _WARNINGS.get(each.type or "", f"the node warns of {each.type}")
        found.append(f"{text} ({about})" if about else text)
    if others := sorted((ova.create_args or {}).keys() - {*_TAKEN, "name"}):
        found.append(f"these settings of the OVA are left out: {', '.join(others)}")
    return found


def disks_in(ova: ImportMetadata) -> dict[str, str]:
    """The volume to import for each slot."""
    return {
        key: str(disk["volid"] if isinstance(disk, dict) else disk)
        for key, disk in (ova.disks or {}).items()
        if family(key) in BUSES
    }


def state_ova(vm: NewSettings, ova: ImportMetadata, bridge: str | None, vlan: int | None) -> None:
    """What `vm` has already goes before what the OVA says, but never in the place of a disk."""
    disks, own = disks_in(ova), ova.create_args or {}
    for key in _TAKEN:
        if key not in vm and own.get(key) not in (None, ""):
            vm.state("image", key, own[key])
    for key, volid in disks.items():
        if key in vm:
            disagree("image", key)
        vm.update(key, {"file": "0", "import-from": volid})
    for key, card in (ova.net or {}).items():
        if key not in vm:
            vm.update(key, {"model": card.model or "e1000", "bridge": bridge, "tag": vlan})
    if numbered(disks, "scsi"):
        # An appliance for another hypervisor may lack VirtIO drivers, and UEFI cannot use LSI.
        is_uefi = vm.values.get("bios") == "ovmf"
        usual = "pvscsi" if hardware.is_windows(vm.values) else "virtio-scsi-single"
        vm.values.setdefault("scsihw", usual if is_uefi else "lsi")
    vm.values.setdefault("boot", f"order={';'.join(sorted(disks))}")
    # With the option on and no agent inside, a shutdown waits for an answer that never comes.
    vm.values.setdefault("agent", "0")
    hardware.add_vm_hardware(vm, min(disks), None)
