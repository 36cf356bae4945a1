"""Asking what stands in the way of a migration, and starting one."""

from proxmox_sdk.testing.handlers.settings import disk_storage
from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.disks import drives
from proxmox_sdk.testing.state.migration import destination, local_devices, local_drives, migrating
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import family, size_bytes, split_list


def _target(call: Call) -> str:
    target: str = call["target"]
    if target == call.node:
        raise invalid({"target": "target is local node."})
    if target not in call.world.nodes:
        raise Refusal(f"no such cluster node '{target}'")
    return target


@handles("guest_migrate_get", takes="target")
def preconditions(call: Call) -> Row:
    world, guest = call.world, call.guest()
    if call.get("target"):
        _target(call)
    others = [name for name in world.nodes if name != call.node]
    if not guest.is_vm:
        return {"running": int(guest.is_up), "allowed-nodes": others, "not-allowed-nodes": {}}
    used = {world.storage(each.volid).name for each in drives(guest.config) if each.on_storage}
    lacking = {n: sorted(s for s in used if not world.storage(s).is_on(n)) for n in others}
    mapped = [
        key
        for key, value in guest.config.items()
        if family(key) in ("hostpci", "usb") and "mapping=" in str(value)
    ]
    return {
        "running": int(guest.is_up),
        "allowed_nodes": [name for name in others if not lacking[name]],
        "not_allowed_nodes": {
            name: {"unavailable_storages": missing} for name, missing in lacking.items() if missing
        },
        "local_disks": [
            {
                "volid": each.volid,
                "drivename": each.key,
                "size": guest.disks.get(each.volid) or size_bytes(each.options.get("size", "0")),
                "cdrom": int(each.is_cdrom),
                "is_unused": int(each.is_unused),
            }
            for each in local_drives(world, guest)
        ],
        # A mapped PCI device is left out for a stopped VM, but a mapped USB device never is.
        "local_resources": local_devices(guest)
        + [key for key in mapped if guest.is_up or family(key) != "hostpci"],
        "mapped-resources": mapped,
        "mapped-resource-info": {},
        "has-dbus-vmstate": 1,
    }


@handles(
    "guest_migrate_post",
    takes="bwlimit online restart target target-storage targetstorage timeout with-local-disks",
)
def migrate(call: Call) -> str:
    world, target, guest = call.world, _target(call), call.guest()
    if guest.is_vm:
        guest.check_lock()
    if guest.is_up and not call.get("online") and not call.get("restart"):
        raise Refusal(
            "can't migrate running VM without --online"
            if guest.is_vm
            else "can't migrate running container without --online or --restart"
        )
    pairs = split_list(call.get("targetstorage", call.get("target-storage")))
    renames = {old: new for old, _, new in (pair.rpartition(":") for pair in pairs) if new != "1"}
    for name in renames.values():
        call.require(f"/vms/{guest.vmid}", "VM.Config.Disk")
        disk_storage(call, name, target)
    for drive in drives(guest.config):
        if guest.is_vm and drive.on_storage:
            destination(world, drive, target, renames)

    def work(task: Task) -> Steps:
        guest.check_lock()
        if guest.is_up and not guest.is_vm and call.get("online"):
            raise Refusal("lxc live migration is currently not implemented")
        live_disks = bool(call.get("with-local-disks"))
        yield from migrating(world, guest, task, target, renames, live_disks=live_disks)

    if ha.is_managed(guest):
        return call.start(
            "hamigrate", lambda task: ha.asking_to_move(world, guest, task, target), instant=True
        )
    return call.start("qmigrate" if guest.is_vm else "vzmigrate", work)
