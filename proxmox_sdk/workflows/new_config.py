"""The config that a new guest gets."""

from collections.abc import Mapping, Sequence
from typing import Any

from proxmox_sdk.api.models import QemuIde, QemuIpConfig, QemuNet
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.volumes import Volume


def network(bridge: str | None, vlan: int | None) -> dict[str, Any]:
    if vlan is not None and not (bridge and 1 <= int(vlan) <= 4094):
        raise InvalidRequestError("a VLAN needs a bridge, and is a number from 1 to 4094")
    if bridge is None:
        return {}
    return {"bridge": inputs.bridge_name(bridge)} | ({"tag": int(vlan)} if vlan else {})


def cloud_init(
    user: str | None,
    password: str | None,
    ssh_keys: str | Sequence[str] | None,
    ip: str | None,
    gateway: str | None,
) -> dict[str, Any]:
    address = inputs.address_settings(ip, gateway)
    settings = {
        "ciuser": user,
        "cipassword": password,
        "sshkeys": inputs.ssh_keys(ssh_keys),
        "ipconfig0": QemuIpConfig(**address) if address else None,
    }
    return {key: value for key, value in settings.items() if value}


def vm_hardware(
    ostype: str,
    storage: str,
    disk: float | str | None,
    iso: Volume | None,
    nic: Mapping[str, Any],
    *,
    cloud_init: bool,
) -> dict[str, Any]:
    # A Windows installer has no VirtIO drivers.
    bus, model = ("sata0", "e1000") if ostype.startswith("w") else ("scsi0", "virtio")
    devices = {
        bus: None if disk is None else inputs.new_volume(storage, disk),
        "ide2": iso and QemuIde(file=iso.volid, media="cdrom"),
        "net0": QemuNet(model=model, **nic) if nic else None,
    }
    present = {key: value for key, value in devices.items() if value}
    # The API's own default CPU is too old for current Red Hat family installers.
    hardware: dict[str, Any] = {
        "cpu": "x86-64-v2-AES",
        "scsihw": "virtio-scsi-single",
        "agent": "1",
        **present,
    }
    if present:
        hardware["boot"] = f"order={';'.join(present)}"
    if cloud_init:
        hardware["ide0"] = f"{storage}:cloudinit"
    if ostype == "win11":
        hardware |= {
            "bios": "ovmf",
            "machine": "q35",
            "efidisk0": f"{storage}:1,efitype=4m,pre-enrolled-keys=1",
            "tpmstate0": f"{storage}:1,version=v2.0",
        }
    return hardware
