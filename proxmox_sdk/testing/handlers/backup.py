"""Making backups, and pruning them."""

import re
import time

from proxmox_sdk.testing.handlers.content import require_file
from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.backups import backup_of, kept_counts, marks
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.storage import File, Shelf, Storage
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import split_list
from proxmox_sdk.testing.state.world import CLUSTER_NAME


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
        _check_limit(call, storage, vmid)
        guest.check_lock()
    except Refusal as refusal:
        task.log.append(f"ERROR: Backup of VM {vmid} failed - {refusal.message}")
        return None
    task.log.append(f"INFO: Starting Backup of VM {vmid} ({guest.kind})")
    return guest


def _check_limit(call: Call, storage: Storage, vmid: int) -> None:
    """A backup that may not prune is refused once the guest has as many as would be kept."""
    limit = sum(kept_counts(call.get("prune-backups", storage.retention)).values())
    if limit and not call.get("remove", 1) and not call.get("protected"):
        files = storage.shelf(call.node).files.values()
        if sum(each.vmid == vmid and not each.protected for each in files) >= limit:
            raise Refusal(
                f"There is a max backup limit of {limit} enforced by the target storage "
                "or the vzdump parameters."
            )


def _save(call: Call, task: Task, guest: Guest, storage: Storage) -> bool:
    backup = backup_of(guest, storage, time.time(), call.get("compress", "0"))
    backup.protected = bool(call.get("protected"))
    if template := call.get("notes-template"):
        backup.notes = _notes(template, guest)
    try:
        shelf = storage.activate(call.node)
        shelf.put(backup)
    except Refusal as refusal:
        task.log.append(f"ERROR: Backup of VM {guest.vmid} failed - {refusal.message}")
        return False
    task.log.append(f"INFO: creating vzdump archive '{storage.path_of(backup)}'")
    if call.get("mode") == "stop" and guest.is_up:
        guest.power_on()
    if call.get("remove", 1):
        own = [each for each in shelf.files.values() if each.vmid == guest.vmid]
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
    return "".join(f"{key}: {config[key]}\n" for key in sorted(config) if key != "description")
