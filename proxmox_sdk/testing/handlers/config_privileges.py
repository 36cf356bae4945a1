"""Which privilege each config key needs."""

from collections.abc import Mapping

from proxmox_sdk.testing.refusals import Refusal, denied
from proxmox_sdk.testing.server.call import Call
from proxmox_sdk.testing.state.disks import Drive, is_drive
from proxmox_sdk.testing.state.text import family, properties

_VM_KEYS = {
    "VM.Config.CPU": "cores cpu cpulimit cpuunits numa smp sockets vcpus",
    "VM.Config.Memory": "allow-ksm balloon memory shares",
    "VM.Config.HWType": "acpi audio hotplug kvm machine rng scsihw smbios tablet vga watchdog",
    "VM.Config.Options": "agent autostart bios description keyboard localtime migrate_downtime "
    "migrate_speed name onboot ostype protection reboot startdate startup tags tdf template",
    "VM.PowerMgmt": "freeze",
    "VM.Config.Disk": "boot bootdisk virtiofs vmstatestorage",
    "VM.Config.Network": "net",
    "VM.Config.Cloudinit VM.Config.Network": "cicustom cipassword citype ciupgrade ciuser "
    "ipconfig nameserver searchdomain sshkeys",
}
_CONTAINER_KEYS = {
    "VM.Config.CPU": "cores cpulimit cpuunits",
    "VM.Config.Memory": "memory swap",
    "VM.Config.Network": "hostname nameserver net searchdomain",
    "VM.Allocate": "features",
}
_NEEDED = {
    (kind, key): privileges.split()
    for kind, table in (("qemu", _VM_KEYS), ("lxc", _CONTAINER_KEYS))
    for privileges, keys in table.items()
    for key in keys.split()
}


def require_for_guest(call: Call, *any_of: str) -> None:
    """For a guest that is being made, the privileges on its pool-to-be count too."""
    pool = call.get("pool")
    if not (pool and call.may(f"/pool/{pool}", *any_of)):
        call.require(f"/vms/{call['vmid']}", *any_of)


def require_bridge(call: Call, card: object) -> None:
    if bridge := properties(card).get("bridge"):
        call.require(f"/sdn/zones/localnetwork/{bridge}", "SDN.Use")


def check_settings(call: Call, settings: Mapping[str, object], *, unprivileged: bool) -> None:
    if call.account.is_root:
        return
    for key, value in settings.items():
        if not call.is_vm:
            _check_container_key(key, str(value), unprivileged)
        require_for_guest(call, *_privileges(call.kind, key, str(value)))
        if "_config_" in call.operation.id and is_drive(key) and "cloudinit" in str(value):
            require_for_guest(call, "VM.Config.Cloudinit")
        if key == "startup":
            call.require("/", "Sys.Modify")
        if family(key) == "net":
            require_bridge(call, value)


def _privileges(kind: str, key: str, value: str) -> list[str]:
    if is_drive(key):
        is_cdrom = bool(value) and Drive.parse(key, value).is_cdrom
        return ["VM.Config.CDROM" if is_cdrom else "VM.Config.Disk"]
    if kind == "lxc":
        return _NEEDED.get((kind, family(key)), ["VM.Config.Options"])
    if family(key) in ("serial", "usb", "hostpci"):
        if value and value not in ("socket", "spice") and "mapping=" not in value:
            raise Refusal(f"only root can set '{key}' config for real devices")
        return ["VM.Config.HWType"]
    if (kind, family(key)) not in _NEEDED:
        raise Refusal(f"only root can set '{key}' config")
    return _NEEDED[kind, family(key)]


def _check_container_key(key: str, value: str, unprivileged: bool) -> None:
    if key == "features" and not unprivileged:
        what = "changing feature flags for privileged container"
    elif key == "features" and properties(value).keys() - {"nesting"}:
        what = "changing feature flags (except nesting)"
    elif key == "hookscript":
        what = "changing the hookscript"
    elif family(key) == "dev":
        what = "configuring device passthrough"
    else:
        return
    raise denied(f"{what} is only allowed for root@pam")
