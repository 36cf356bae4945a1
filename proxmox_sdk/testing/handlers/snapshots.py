"""Taking, listing, rolling back to and deleting snapshots."""

import time

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles, present
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.disks import Drive, drives
from proxmox_sdk.testing.state.guest import Guest, Snapshot
from proxmox_sdk.testing.state.power import starting
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import family


def snapshot_named(guest: Guest, name: str) -> Snapshot:
    if name not in guest.snapshots:
        raise Refusal(f"snapshot '{name}' does not exist")
    return guest.snapshots[name]


def snapshot_config(guest: Guest, name: str) -> Row:
    snapshot = snapshot_named(guest, name)
    own = present(description=snapshot.description or None, parent=snapshot.parent)
    return snapshot.contents.config | own | {"snaptime": snapshot.time}


@handles("guest_snapshot_get")
def list_snapshots(call: Call) -> list[Row]:
    guest = call.guest()
    rows = [
        present(
            name=name,
            description=each.description,
            snaptime=each.time,
            parent=each.parent,
            vmstate=int(each.with_memory) if guest.is_vm else None,
        )
        for name, each in guest.snapshots.items()
    ]
    here = {"name": "current", "description": "You are here!", "running": int(guest.is_up)}
    return [*rows, here | present(digest=guest.digest, parent=guest.config.get("parent"))]


@handles("guest_snapshot_config_get")
def read_snapshot(call: Call) -> Row:
    return snapshot_config(call.guest(), call["snapname"])


@handles("guest_snapshot_config_put", takes="description")
def describe_snapshot(call: Call) -> None:
    call.guest().check_lock()
    snapshot = snapshot_named(call.guest(), call["snapname"])
    snapshot.description = call.get("description", snapshot.description)


def _attached(guest: Guest) -> list[Drive]:
    return [each for each in drives(guest.config) if not (each.is_cdrom or each.is_unused)]


def _can_snapshot(call: Call, guest: Guest) -> bool:
    return all(
        each.on_storage and call.world.storage(each.volid).can_snapshot(each.volid)
        for each in _attached(guest)
    )


@handles("guest_snapshot_post", takes="snapname description vmstate")
def take_snapshot(call: Call) -> str:
    name = call["snapname"]
    if name == "current" or name.lower() == "pending" or (name == "vzdump" and not call.is_vm):
        raise Refusal(f"unable to use snapshot name '{name.lower()}' (reserved name)")

    def work(task: Task) -> Steps:
        guest = call.guest()
        if guest.is_template:
            raise Refusal("you can't take a snapshot if it's a template")
        with guest.locked("snapshot"):
            if name in guest.snapshots:
                raise Refusal(f"snapshot name '{name}' already used")
            if not _can_snapshot(call, guest):
                raise Refusal("snapshot feature is not available")
            for drive in _attached(guest):
                call.world.storage(drive.volid).activate(guest.node)
                task.log.append(f"snapshotting 'drive-{drive.key}' ({drive.volid})")
            yield
            with_memory = bool(call.get("vmstate")) and guest.is_up
            guest.take_snapshot(name, time.time(), call.get("description", ""), with_memory)

    call.log(f"snapshot {'VM' if call.is_vm else 'container'} {call['vmid']}: {name}")
    return call.start_for_guest("snapshot", work)


@handles("guest_snapshot_rollback_post", takes="start")
def roll_back(call: Call) -> str:
    if call.get("start") and call.is_vm:
        call.require(f"/vms/{call['vmid']}", "VM.PowerMgmt")
    world, name = call.world, call["snapname"]

    def work(task: Task) -> Steps:
        guest = call.guest()
        snapshot = snapshot_named(guest, name)
        saved = snapshot.contents
        on_zfs = [volid for volid in saved.disks if world.storage(volid).type == "zfspool"]
        if on_zfs and name != [*guest.snapshots][-1]:
            raise Refusal(f"can't rollback, '{name}' is not most recent snapshot on '{on_zfs[0]}'")
        with guest.locked("rollback"):
            guest.status = "stopped"
            yield
        # A snapshot has no say on what is unused: the rest of the guest's volumes is.
        config = {key: value for key, value in saved.config.items() if family(key) != "unused"}
        loose = guest.disks.keys() - {each.volid for each in drives(config)}
        guest.config = config | present(description=guest.config.get("description"), parent=name)
        guest.config.update((f"unused{n}", volid) for n, volid in enumerate(sorted(loose)))
        guest.files, guest.pending = dict(saved.files), {}
        if snapshot.with_memory:
            guest.power_on()
        elif call.get("start") and ha.is_managed(guest):
            call.start(
                "hastart", lambda task: ha.asking_for(world, guest, task, "started"), instant=True
            )
        elif call.get("start"):
            call.start_for_guest("start", lambda _: starting(world, guest))
        elif guest.ha and guest.ha.requested == "started":
            ha.request(world, guest, "started")

    call.log(f"rollback snapshot {'VM' if call.is_vm else 'LXC'} {call['vmid']}: {name}")
    return call.start_for_guest("rollback", work)


@handles("guest_snapshot_item_delete", takes="force")
def delete_snapshot(call: Call) -> str:
    name = call["snapname"]

    def work(task: Task) -> Steps:
        guest = call.guest()
        with guest.locked("snapshot-delete"):
            parent = snapshot_named(guest, name).parent
            yield
        del guest.snapshots[name]
        for child in guest.snapshots.values():
            child.parent = parent if child.parent == name else child.parent
        if guest.config.get("parent") == name:
            guest.config = present(**(guest.config | {"parent": parent}))

    call.log(f"delete snapshot VM {call['vmid']}: {name}")
    return call.start_for_guest("delsnapshot", work)
