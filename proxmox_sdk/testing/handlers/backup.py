"""Making backups, and pruning them."""

import re
import time

from proxmox_sdk.testing.handlers.content import require_file
from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.backups import backup_of, is_included, kept_counts, marks
from proxmox_sdk.testing.state.disks import drives
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.power import check_start, power_off
from proxmox_sdk.testing.state.storage import File, Shelf, Storage
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import split_list
from proxmox_sdk.testing.state.world import CLUSTER_NAME

_MOST_PROTECTED = 5


@handles(
    "node_vzdump_post",
    takes="all bwlimit compress exclude ionice mode notes-template pool protected prune-backups "
    "quiet remove storage vmid zstd",
)
def back_up(call: Call) -> str:
    name = call.get("storage", "local")
    if "bwlimit" in call.params or "ionice" in call.params:
        call.require("/", "Sys.Modify")
    if call.get("prune-backups"):
        call.require(f"/storage/{name}", "Datastore.Allocate")
    vmids = _chosen(call)
    if not vmids and not call.get("all"):
        return "OK"
    call.require(f"/storage/{name}", "Datastore.AllocateSpace")

    def work(task: Task) -> Steps:
        storage = call.world.storage(name, call.node)
        if "backup" not in storage.content:
            raise Refusal(f"can't use storage '{name}' for backups - wrong content type")
        storage.activate(call.node)
        held = [guest for vmid in vmids if (guest := _hold(call, task, storage, vmid))]
        earlier = {guest: guest.config.get("lock") for guest in held}
        try:
            for guest in held:
                guest.config["lock"] = "backup"
            if held or not vmids:
                yield
        finally:
            for guest, lock in earlier.items():
                guest.config.pop("lock", None)
                guest.config.update({"lock": lock} if lock else {})
        if sum(_save(call, task, guest, storage) for guest in held) < len(vmids):
            task.log.append("INFO: Backup job finished with errors")
            raise Refusal("job errors")
        task.log.append("INFO: Backup job finished successfully")

    return call.start("vzdump", work, vmids[0] if len(vmids) == 1 else "")


def _chosen(call: Call) -> list[int]:
    """The ids for this node to back up. One that no node has counts as its own, and fails."""
    guests, everything = call.world.guests, call.get("all") or call.get("exclude")
    if everything and call.get("vmid"):
        raise invalid({"all": "option conflicts with option 'vmid'"})
    if call.get("pool"):
        call.world.pool(call["pool"])
        vmids = [vmid for vmid, guest in guests.items() if guest.pool == call["pool"]]
    elif everything:
        left_out = set(map(int, split_list(call.get("exclude"))))
        vmids = [v for v in guests if v not in left_out and call.may(f"/vms/{v}", "VM.Backup")]
    elif not (vmids := [int(each) for each in split_list(call.get("vmid"))]):
        raise invalid({"vmid": "property is missing"})
    return sorted({vmid for vmid in vmids if vmid not in guests or guests[vmid].node == call.node})


def _hold(call: Call, task: Task, storage: Storage, vmid: int) -> Guest | None:
    try:
        call.require(f"/vms/{vmid}", "VM.Backup")
        if vmid not in call.world.guests:
            raise Refusal(f"unable to find VM '{vmid}'")
        guest = call.world.guests[vmid]
        if call.get("mode") == "stop" and guest.ha and guest.ha.requested == "started":
            raise Refusal(
                "Cannot execute a backup with stop mode on a HA managed and enabled Service."
            )
        _check_limit(call, storage, guest)
        guest.check_lock()
    except Refusal as refusal:
        task.log.append(f"ERROR: Backup of VM {vmid} failed - {refusal.message}")
        return None
    task.log.append(f"INFO: Starting Backup of VM {vmid} ({guest.kind})")
    taken = [each for each in drives(guest.config) if is_included(guest, each)]
    needs_snapshots = not guest.is_vm and guest.is_up and call.get("mode", "snapshot") == "snapshot"
    if needs_snapshots and not all(
        call.world.storage(d.volid).can_snapshot(d.volid) for d in taken
    ):
        task.log.append("INFO: trying 'suspend' mode instead")
    return guest


def _check_limit(call: Call, storage: Storage, guest: Guest) -> None:
    """A backup that may not prune is refused once the guest has as many as would be kept."""
    limit = sum(kept_counts(call.get("prune-backups", storage.retention)).values())
    own = _backups_of(guest, storage.shelf(call.node))
    if call.get("protected"):
        is_limited = not call.may(f"/storage/{storage.name}", "Datastore.Allocate")
        if is_limited and sum(each.protected for each in own) >= _MOST_PROTECTED:
            raise Refusal(
                f"The number of protected backups per guest is limited to {_MOST_PROTECTED} "
                f"on storage '{storage.name}'"
            )
    elif limit and not call.get("remove", 1) and sum(not b.protected for b in own) >= limit:
        raise Refusal(
            f"There is a max backup limit of {limit} enforced by the target storage "
            "or the vzdump parameters."
        )


def _backups_of(guest: Guest, shelf: Shelf) -> list[File]:
    same_id = (each for each in shelf.files.values() if each.vmid == guest.vmid)
    return [each for each in same_id if each.saved and each.saved.kind == guest.kind]


def _save(call: Call, task: Task, guest: Guest, storage: Storage) -> bool:
    backup = backup_of(guest, storage, time.time(), call.get("compress", "0"))
    backup.protected = bool(call.get("protected"))
    if template := call.get("notes-template"):
        if re.search(r"\{\{(?!(cluster|guestname|node|vmid)\}\})[^\s{}]+\}\}", template):
            task.log.append("WARN: unable to add notes - found unknown: variable")
        else:
            backup.notes = _notes(template, guest)
    try:
        shelf = storage.activate(call.node)
        shelf.put(backup)
    except Refusal as refusal:
        task.log.append(f"ERROR: Backup of VM {guest.vmid} failed - {refusal.message}")
        return False
    task.log.append(f"INFO: creating vzdump archive '{storage.path_of(backup)}'")
    if call.get("mode") == "stop" and guest.is_up:
        power_off(guest)
        try:
            check_start(call.world, guest, skip_lock=True)
            guest.power_on()
        except Refusal as refusal:
            task.log.append(refusal.message)  # The task ends well all the same.
    if call.get("remove", 1):
        own = _backups_of(guest, shelf)
        _remove_marked(task, shelf, marks(own, call.get("prune-backups", storage.retention)))
    task.log.append(f"INFO: Finished Backup of VM {guest.vmid}")
    return True


def _notes(template: str, guest: Guest) -> str:
    known = {
        "cluster": CLUSTER_NAME,
        "guestname": guest.name,
        "node": guest.node,
        "vmid": guest.vmid,
    }
    swaps = {f"{{{{{name}}}}}": str(value) for name, value in known.items()}
    swaps |= {"\\n": "\n", "\\\\": "\\"}
    return re.sub("|".join(map(re.escape, swaps)), lambda found: swaps[found[0]], template)


def _remove_marked(task: Task, shelf: Shelf, marked: dict[str, str]) -> None:
    for volid, mark in marked.items():
        if mark == "remove":
            shelf.remove(volid)
            task.log.append(f"INFO: removing backup '{volid}'")


def _prunable(call: Call) -> tuple[Shelf, list[File], dict[str, str]]:
    storage = call.world.storage(call["storage"], call.node)
    shelf = storage.activate(call.node)
    backups = [
        each
        for each in shelf.files.values()
        if each.saved
        and call.get("vmid") in (None, each.vmid)
        and call.get("type") in (None, each.saved.kind)
    ]
    return shelf, backups, marks(backups, call.get("prune-backups", storage.retention))


@handles("node_storage_prunebackups_get", takes="prune-backups type vmid")
def preview_pruning(call: Call) -> list[Row]:
    _, backups, marked = _prunable(call)
    return [
        {"volid": b.volid, "ctime": b.ctime, "vmid": b.vmid, "mark": marked[b.volid]}
        | {"type": b.saved and b.saved.kind}
        for b in backups
    ]


@handles("node_storage_prunebackups_delete", takes="prune-backups type vmid")
def prune(call: Call) -> str:
    name, vmid = call["storage"], call.get("vmid")
    call.require(f"/storage/{name}", "Datastore.AllocateSpace" if vmid else "Datastore.Allocate")
    if vmid:
        call.require(f"/vms/{vmid}", "VM.Backup")

    def work(task: Task) -> Steps:
        yield
        shelf, _, marked = _prunable(call)
        _remove_marked(task, shelf, marked)

    return call.start("prunebackups", work, f"{vmid}@{name}" if vmid else name)


@handles("node_vzdump_extractconfig_get", takes="volume")
def backed_up_config(call: Call) -> str:
    require_file(call, call["volume"], "backup")
    saved = call.world.file(call["volume"], call.node).saved
    config = saved.config if saved else {}
    lines = [f"{key}: {config[key]}" for key in sorted(config) if key != "description"]
    for drive in drives(config) if saved and saved.kind == "qemu" else ():
        if saved and drive.volid in saved.disks and not drive.is_cloud_init:
            format = "qcow2" if drive.volid.endswith(".qcow2") else "raw"
            storage = drive.volid.partition(":")[0]
            lines.append(f"#qmdump#map:{drive.key}:drive-{drive.key}:{storage}:{format}:")
    return "".join(f"{line}\n" for line in lines)


@handles("node_vzdump_defaults_get", takes="storage")
def backup_defaults(call: Call) -> Row:
    name = call.get("storage", "local")
    call.require(f"/storage/{name}", "Datastore.Audit", "Datastore.AllocateSpace")
    retention = call.world.storage(name, call.node).retention or "keep-all=1"
    return {"storage": name, "mode": "snapshot", "remove": 1, "prune-backups": retention}
