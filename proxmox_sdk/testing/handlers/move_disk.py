"""Moving a disk or mount point to another storage."""

from proxmox_sdk.testing.handlers.settings import disk_storage
from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.call import Call, handles
from proxmox_sdk.testing.state.disks import Drive, allocate, make_template
from proxmox_sdk.testing.state.storage import FILE_BASED
from proxmox_sdk.testing.state.tasks import Steps, Task


@handles(
    "qemu_move_disk_post", "lxc_move_volume_post", takes="delete digest disk format storage volume"
)
def move_disk(call: Call) -> str:
    guest, key = call.guest(), call["disk" if call.is_vm else "volume"]
    guest.check_lock()
    guest.check_digest(call.get("digest"))
    if guest.is_up and not guest.is_vm:
        raise Refusal("cannot move volumes of a running container")
    if key not in guest.config:
        raise Refusal(f"disk '{key}' does not exist")
    drive = Drive.parse(key, guest.config[key])
    source = drive.volid
    if drive.is_cdrom and not drive.is_cloud_init:
        raise Refusal("you can't move a cdrom")
    if not call.get("storage"):
        raise Refusal("either set 'storage' or 'target-vmid'")
    storage = disk_storage(call, call["storage"])
    format = call.get("format")
    old_format = "qcow2" if source.endswith(".qcow2") else "raw"
    if guest.is_vm and source.startswith(f"{storage.name}:") and format in (None, old_format):
        raise Refusal("you can't move to the same storage with same format")
    in_snapshots = (volid for each in guest.snapshots.values() for volid in each.contents.disks)
    if call.get("delete") and source in in_snapshots:
        noun = "disk" if guest.is_vm else "volume"
        raise Refusal(f"you can't move a {noun} with snapshots and delete the source")

    def work(task: Task) -> Steps:
        yield
        drive.options["format"] = (format or old_format) if storage.type in FILE_BASED else "raw"
        allocate(guest, storage, drive, guest.disks.get(source, 0))
        guest.config[key] = str(drive)
        if call.get("delete"):
            guest.disks.pop(source, None)
        else:
            free = next(n for n in range(256) if f"unused{n}" not in guest.config)
            guest.config[f"unused{free}"] = source
        if guest.is_template:
            make_template(guest, call.world.storages)

    return call.start("qmmove" if guest.is_vm else "move_volume", work)
