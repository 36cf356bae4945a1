"""The volumes on a storage. Those that the caller may not use are left out without a word."""

from proxmox_sdk.testing.refusals import NotModelled, Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles, present
from proxmox_sdk.testing.state.disks import DISK_CONTENT
from proxmox_sdk.testing.state.storage import File, Storage
from proxmox_sdk.testing.state.tasks import Steps, Task


def require_file(call: Call, volid: str, content: str) -> None:
    if ":" not in volid:
        if call.account.is_root:
            raise NotModelled("files outside a storage")
        raise Refusal("Only root can pass arbitrary filesystem paths.")
    file = call.world.file(volid, call.node)
    if file.content != content:
        raise Refusal(f"unable to use volume {volid} - content type needs to be '{content}'")
    _require_use(call, file)


def _needed(call: Call, file: File) -> list[tuple[str, ...]]:
    """Each is a path and the privileges of which one is needed there."""
    path = f"/storage/{file.volid.partition(':')[0]}"
    if call.may(path, "Datastore.Allocate"):
        return []
    if file.content == "backup":
        return [(path, "Datastore.AllocateSpace"), (f"/vms/{file.vmid}", "VM.Backup")]
    if file.vmid:
        return [(path, "Datastore.Audit"), (f"/vms/{file.vmid}", "VM.Config.Disk")]
    return [(path, "Datastore.AllocateSpace", "Datastore.Audit")]


def _require_use(call: Call, file: File) -> None:
    for need in _needed(call, file):
        call.require(*need)


def _disks(call: Call, storage: Storage) -> list[File]:
    return [
        File(volid, DISK_CONTENT[guest.kind], _disk_format(volid), size, 0, guest.vmid)
        for guest in call.world.guests.values()
        if storage.shared or guest.node == call.node
        for volid, size in guest.disks.items()
        if volid.startswith(f"{storage.name}:")
    ]


def _disk_format(volid: str) -> str:
    return next((each for each in ("qcow2", "vmdk", "subvol") if each in volid), "raw")


@handles("node_storage_content_get", takes="content vmid")
def list_content(call: Call) -> list[Row]:
    storage = call.world.storage(call["storage"], call.node)
    wanted = [each for each in storage.content if call.get("content") in (None, each)]
    files = [*storage.activate(call.node).files.values()]
    if {*DISK_CONTENT.values()}.intersection(wanted):
        files += _disks(call, storage)
    return [
        present(
            volid=file.volid,
            content=file.content,
            format=file.format,
            size=file.size,
            ctime=file.ctime or None,
            vmid=file.vmid,
            notes=file.notes,
            protected=1 if file.protected else None,
            subtype=file.saved and file.saved.kind,
        )
        for file in files
        if file.content in wanted
        and call.get("vmid") in (None, file.vmid)
        and all(call.may(*need) for need in _needed(call, file))
    ]


def _named_file(call: Call) -> tuple[Storage, File]:
    storage, volume = call.world.storage(call["storage"], call.node), call["volume"]
    owner, colon, _ = volume.partition("/")[0].partition(":")
    if colon and owner != storage.name:
        raise invalid({"volume": f"storage ID mismatch ({owner} != {storage.name})"})
    volid = volume if colon else f"{storage.name}:{volume}"
    if any(volid in guest.disks for guest in call.world.guests.values()):
        raise NotModelled("reaching a guest's disk through its storage")
    return storage, call.world.file(volid, call.node)


@handles("node_storage_content_item_get")
def describe_file(call: Call) -> Row:
    storage, file = _named_file(call)
    _require_use(call, file)
    row = present(path=storage.path_of(file), format=file.format, notes=file.notes)
    return row | {"size": file.size, "used": file.size, "protected": int(file.protected)}


@handles("node_storage_content_item_put", takes="notes protected")
def annotate_backup(call: Call) -> None:
    _, file = _named_file(call)
    _require_use(call, file)
    if file.content != "backup":
        raise Refusal("only backups support attributes")
    file.notes = call.get("notes", file.notes)
    file.protected = bool(call.get("protected", file.protected))


@handles("node_storage_content_item_delete", takes="delay")
def delete_file(call: Call) -> str | None:
    storage, file = _named_file(call)
    if file.content == "backup":
        call.require(f"/storage/{storage.name}", "Datastore.AllocateSpace")
        call.require(f"/vms/{file.vmid}", "VM.Backup")
    else:
        call.require(f"/storage/{storage.name}", "Datastore.Allocate")

    def work(task: Task) -> Steps:
        yield
        if file.protected:
            raise Refusal(f"cannot remove protected volume '{file.volid}' on '{storage.name}'")
        storage.activate(call.node).remove(file.volid)
        task.log.append(f"Removed volume '{file.volid}'")

    id = f"{file.vmid}@{storage.name}" if file.vmid else storage.name
    return call.start_unless_quick("imgdel", work, call.get("delay"), id)
