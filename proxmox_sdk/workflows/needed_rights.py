"""What the steps after a guest's creation need, so that no job stops halfway for want of it."""

import re

from proxmox_sdk.core.credentials import Credentials
from proxmox_sdk.workflows.steps import Step

# Each privilege is on the guest. Of several with a space between them, one is enough.
_BY_OPERATION = {
    "status_start_post": "VM.PowerMgmt",
    "migrate_post": "VM.Migrate",
    "resize_put": "VM.Config.Disk",
}
_VM_KEYS = {
    "cores|cpu|cpulimit|cpuunits|numa[0-9]*|smp|sockets|vcpus": "VM.Config.CPU",
    "memory|balloon|shares": "VM.Config.Memory",
    "acpi|hotplug|kvm|machine|scsihw|smbios1|tablet|vga|watchdog|audio0": "VM.Config.HWType",
    "agent|bios|description|keyboard|onboot|ostype|protection|startup|tags": "VM.Config.Options",
    "boot|bootdisk|efidisk0|tpmstate0": "VM.Config.Disk",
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
}
# Matched against `key=value`.
_ROOT_ONLY = re.compile(
    r"(affinity|args|dev[0-9]+|hookscript|hugepages|ivshmem|keephugepages|parallel[0-9]|vmgenid)="
    r"|serial[0-9]=/|(ide|mp|sata|scsi|virtio)[0-9]+=(.*,)?((file|volume)=)?/"
    r"|hostpci[0-9]+=(?!.*mapping=)|usb[0-9]+=(?!.*(mapping=|spice))"
)


def privileges(step: Step) -> list[str]:
    kind, _, action = step.operation.partition("_")
    if not action.startswith("config_"):
        return [_BY_OPERATION[action]] if action in _BY_OPERATION else []
    keys = [*step.arguments, *re.findall(r"[^,;\s]+", str(step.arguments.get("delete", "")))]
    table = _VM_KEYS if kind == "qemu" else _CONTAINER_KEYS
    needed = [table[each] for each in table if any(re.fullmatch(each, key) for key in keys)]
    for key, value in step.arguments.items():
        if re.fullmatch("(ide|sata|scsi|virtio)[0-9]+", key):
            if "cloudinit" in value:
                needed += ["VM.Config.Cloudinit", "VM.Config.CDROM"]
            else:
                needed.append("VM.Config.CDROM" if "media=cdrom" in value else "VM.Config.Disk")
    return needed


def may_be_root(credentials: Credentials) -> bool:
    """A token is never root, whoever owns it."""
    return credentials.token_id is None and credentials.user in (None, "root@pam")


def root_only(step: Step, credentials: Credentials) -> list[str]:
    """The step's settings that take root@pam's own login, if this is known not to be that."""
    if may_be_root(credentials):
        return []
    return [key for key, value in step.arguments.items() if _ROOT_ONLY.match(f"{key}={value}")]
