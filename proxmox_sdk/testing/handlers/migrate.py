"""Asking what stands in the way of a migration, and starting one."""

from proxmox_sdk.testing.handlers.settings import disk_storage
from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles, present
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.disks import Drive, drives
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.migration import (
    destination,
    host_paths,
    local_devices,
    local_drives,
    migrating,
    snapshots_with,
)
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import family, is_on, size_bytes, split_list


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
    guest.check_lock()
    others = [name for name in world.nodes if name != call.node]
    against: dict[str, Row] = {name: {} for name in others}
    facts: Row = {"running": int(guest.is_up)}
    if ha.is_managed(guest):
        facts["dependent-ha-resources"] = [each.sid for each in ha.kept_with(world, guest)]
        for rival in ha.kept_from(world, guest):
            blocking = against.get(rival.node, {}).setdefault("blocking-ha-resources", [])
            blocking.append({"sid": rival.sid, "cause": "resource-affinity"})
    if not guest.is_vm:
        return facts | {
            "allowed-nodes": [name for name in others if not against[name]],
            "not-allowed-nodes": {name: why for name, why in against.items() if why},
        }
    used = {world.storage(each.volid).name for each in drives(guest.config) if each.on_storage}
    for name in others:
        if lacking := sorted(each for each in used if not world.storage(each).is_on(name)):
            against[name]["unavailable_storages"] = lacking
    mapped = [
        key
        for key, value in guest.config.items()
        if family(key) in ("hostpci", "usb") and "mapping=" in str(value)
    ]
    return facts | {
        "allowed_nodes": [name for name in others if not against[name]],
        "not_allowed_nodes": {name: why for name, why in against.items() if why},
        "local_disks": [_local_disk(guest, each) for each in local_drives(world, guest)]
        + [_local_disk(guest, each) for each in host_paths(guest)],
        # A mapped PCI device is left out for a stopped VM, but a mapped USB device never is.
        "local_resources": local_devices(guest)
        + [key for key in mapped if guest.is_up or family(key) != "hostpci"],
        "mapped-resources": mapped,
        "mapped-resource-info": {},
        "has-dbus-vmstate": 1,
    }


def _local_disk(guest: Guest, drive: Drive) -> Row:
    return present(
        volid=drive.volid,
        drivename=drive.key,
        size=guest.disks.get(drive.volid) or size_bytes(drive.options.get("size", "0")),
        cdrom=int(drive.is_cdrom),
        is_unused=int(drive.is_unused),
        is_attached=int(not drive.is_unused),
        is_cloudinit=int(drive.is_cloud_init),
        is_tpmstate=int(drive.key == "tpmstate0"),
        is_vmstate=0,
        replicate=int(is_on(drive.options.get("replicate", "1"))),
        shared=0,
        referenced_in_snapshot=dict.fromkeys(snapshots_with(guest, drive), 1) or None,
    )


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
    targets = [job.target for job in world.replications if job.vmid == guest.vmid]
    if guest.is_vm and guest.is_up and targets and target not in targets:
        raise Refusal(
            f"Cannot live-migrate replicated VM to node '{target}' - not a replication target. "
            "Use 'force' to override."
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
