"""Adds guests, and what belongs to them, to a demo cluster."""

import itertools
import time
from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict, Unpack

from proxmox_sdk.testing.base import Base, known
from proxmox_sdk.testing.state.backups import backup_of
from proxmox_sdk.testing.state.disks import DISK_CONTENT, drives, make_template, volume_name
from proxmox_sdk.testing.state.guest import Config, Guest
from proxmox_sdk.testing.state.text import DAY, GIB, size_bytes, split_list
from proxmox_sdk.testing.state.world import Pool, Replication, World


class GuestOptions(TypedDict, total=False):
    vmid: int
    node: str
    status: Literal["running", "stopped", "paused"]
    template: bool
    tags: str | Iterable[str]
    pool: str
    storage: str
    config: Mapping[str, str | int | None]


class GuestBuilder(Base):
    def add_vm(self, name: str, **options: Unpack[GuestOptions]) -> int:
        """Add a VM with a disk, a network card and a guest agent, and return its id.

        By default it is stopped, has the next free id, and is on the first node's `local-lvm`.
        A `pool` is made if need be. `config` is stored as given, over the usual keys; `None`
        leaves a key out.
        """
        with self._now() as world:
            return add_guest(world, "qemu", name, options).vmid

    def add_container(self, name: str, **options: Unpack[GuestOptions]) -> int:
        """Add an unprivileged container, and return its id. The options are those of `add_vm`."""
        with self._now() as world:
            return add_guest(world, "lxc", name, options).vmid

    def add_snapshot(
        self, vmid: int, name: str, *, age_days: float = 0, description: str = ""
    ) -> None:
        """Give a guest a snapshot of its present state."""
        with self._now() as world:
            guest = known(world.guests, vmid, "guest")
            if name in guest.snapshots:
                raise ValueError(f"{guest} has a snapshot {name!r} already")
            guest.take_snapshot(name, time.time() - age_days * DAY, description, False)

    def add_backup(
        self,
        vmid: int,
        *,
        storage: str = "local",
        age_days: float = 0,
        notes: str | None = None,
        protected: bool = False,
    ) -> str:
        """Add a backup of a guest's present state, and return its volume id."""
        with self._now() as world:
            guest = known(world.guests, vmid, "guest")
            holder = world.storage(storage, guest.node)
            if "backup" not in holder.content:
                raise ValueError(f"storage {storage!r} does not hold backups")
            backup = backup_of(guest, holder, time.time() - age_days * DAY)
            backup.notes, backup.protected = notes, protected
            holder.shelf(guest.node).files[backup.volid] = backup
            return backup.volid

    def add_backup_job(self, vmids: Iterable[int] | None = None, *, storage: str = "local") -> None:
        """List these guests, or all, in a scheduled backup. It never runs."""
        with self._now() as world:
            ids = (f"backup-{number}" for number in itertools.count(1))
            world.backup_jobs[next(id for id in ids if id not in world.backup_jobs)] = {
                "enabled": 1,
                "schedule": "02:00",
                "mode": "snapshot",
                "storage": world.storage(storage).name,
                **({"all": 1} if vmids is None else {"vmid": ",".join(map(str, vmids))}),
            }

    def add_replication(self, vmid: int, target: str, *, error: str | None = None) -> None:
        """Replicate a guest to the node `target`. With `error`, the job is failing."""
        with self._now() as world:
            known(world.guests, vmid, "guest")
            known(world.nodes, target, "node")
            number = sum(job.vmid == vmid for job in world.replications)
            world.replications.append(Replication(vmid, number, target, error))


def add_guest(world: World, kind: str, name: str, options: GuestOptions) -> Guest:
    if unknown := options.keys() - GuestOptions.__optional_keys__:
        raise TypeError(f"a guest has no option {min(unknown)!r}; config keys go in config=")
    vmid, status = options.get("vmid") or world.free_id(), options.get("status", "stopped")
    if status not in ("running", "stopped", *(["paused"] if kind == "qemu" else [])):
        raise ValueError(f"this kind of guest cannot be {status!r}")
    world.check_unused(vmid)
    node = known(world.nodes, options.get("node") or next(iter(world.nodes)), "node")
    guest = Guest(vmid, kind, node.name, {}, status, node.booted, options.get("pool"))
    guest.has_agent = guest.is_vm
    guest.config = _usual_config(world, guest, name, options.get("storage", "local-lvm"))
    if tags := options.get("tags"):
        guest.config["tags"] = ";".join(sorted(split_list(tags) if isinstance(tags, str) else tags))
    if config := options.get("config"):
        _override(world, guest, config)
    if options.get("template"):
        make_template(guest, world.storages)
    if guest.pool:
        world.pools.setdefault(guest.pool, Pool())
    world.guests[vmid] = guest
    return guest


def _usual_config(world: World, guest: Guest, name: str, storage_name: str) -> Config:
    storage = world.storage(storage_name, guest.node)
    if DISK_CONTENT[guest.kind] not in storage.content:
        raise ValueError(f"storage {storage.name!r} does not hold {DISK_CONTENT[guest.kind]}")
    volid = volume_name(guest, storage, "disk-0")
    guest.disks[volid] = (32 if guest.is_vm else 8) * GIB
    if guest.is_vm:
        return {
            "name": name,
            "agent": "1",
            "boot": "order=scsi0",
            "cores": 2,
            "memory": "2048",
            "net0": f"virtio={world.new_mac()},bridge=vmbr0",
            "ostype": "l26",
            "scsi0": f"{volid},size=32G",
            "scsihw": "virtio-scsi-single",
            "smbios1": f"uuid={world.new_uuid()}",
            "vmgenid": world.new_uuid(),
        }
    return {
        "hostname": name,
        "arch": "amd64",
        "cores": 1,
        "memory": 512,
        "net0": f"name=eth0,bridge=vmbr0,hwaddr={world.new_mac()},ip=dhcp,type=veth",
        "ostype": "debian",
        "rootfs": f"{volid},size=8G",
        "swap": 512,
        "unprivileged": 1,
    }


def _override(world: World, guest: Guest, config: Mapping[str, str | int | None]) -> None:
    for key, value in config.items():
        if value is None:
            guest.config.pop(key, None)
        elif key == "memory" and guest.is_vm:
            guest.config[key] = str(value)
        else:
            guest.config[key] = int(value) if isinstance(value, bool) else value
    on_storage = [drive for drive in drives(guest.config) if drive.on_storage]
    for drive in on_storage:
        world.storage(drive.volid)
    guest.disks = {
        drive.volid: size_bytes(drive.options.get("size", "4M"))
        for drive in on_storage
        if drive.is_cloud_init or not drive.is_cdrom
    }
