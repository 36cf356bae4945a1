"""Making a guest: empty, from a container image, or from a backup."""

import time
from typing import Any

from proxmox_sdk.testing.handlers.config_privileges import check_settings, require_for_guest
from proxmox_sdk.testing.handlers.content import require_file
from proxmox_sdk.testing.handlers.settings import (
    check_public_keys,
    disk_storage,
    requested_settings,
    stored_settings,
)
from proxmox_sdk.testing.refusals import NotModelled, Refusal, denied, invalid
from proxmox_sdk.testing.server.call import Call, handles
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.disks import allocate, drives, is_drive, make_template
from proxmox_sdk.testing.state.guest import NOUNS, Config, Contents, Guest
from proxmox_sdk.testing.state.network import renew_identity
from proxmox_sdk.testing.state.power import start_soon
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import family

_NOT_SETTINGS = (
    *("archive", "bwlimit", "force", "ha-managed", "ignore-unpack-errors", "ostemplate"),
    *("password", "pool", "restore", "ssh-public-keys", "start", "storage", "unique"),
)
_SYSTEMS = ("alpine", "archlinux", "centos", "debian", "fedora", "opensuse", "ubuntu")


@handles("guest_post", all_but="import-working-storage live-restore lock")
def create(call: Call) -> str:
    world, vmid = call.world, call["vmid"]
    backup = call.get("archive") or (call.get("restore") and call["ostemplate"])
    old = world.guests.get(vmid) if backup and call.get("force") else None
    old = old if old and (old.node, old.kind) == (call.node, call.kind) else None
    _check_request(call, overwrites=old is not None)
    settings = requested_settings(call, *_NOT_SETTINGS)
    check_settings(call, settings, unprivileged=bool(call.get("unprivileged", 1)))
    prefix = f"unable to {'restore' if backup else 'create'} {NOUNS[call.kind]} {vmid}"
    if old is None:
        world.check_unused(vmid, f"{prefix} - ")
    else:
        old.check_lock()
        old.check_protection(prefix)
        if old.is_up:
            running = f"{prefix} - vm is running"
            raise Refusal(running if call.is_vm else "can't overwrite running container")
    saved = _saved_guest(call, backup, settings) if backup else None
    if not call.is_vm and not saved:
        settings = _container_settings(call, settings)

    def work(task: Task) -> Steps:
        holder = old or Guest(vmid, call.kind, call.node, {})
        guest = Guest(vmid, call.kind, call.node, {}, pool=call.get("pool", holder.pool))
        world.guests[vmid] = holder
        try:
            with holder.locked("create"):
                yield
                _fill(call, guest, saved, settings)
        except Refusal as refusal:
            if old is None:
                world.remove_guest(holder)
            raise Refusal(f"{prefix} - {refusal.message}") from None
        task.log += [
            f"{each.key}: successfully created disk '{each}'"
            for each in drives(guest.config)
            if each.volid in guest.disks
        ]
        world.guests[vmid], guest.ha = guest, holder.ha
        if call.get("ha-managed"):
            ha.request(world, guest, "started" if call.get("start") else "stopped")
        elif call.get("start"):
            start_soon(world, guest)

    return call.start_for_guest("restore" if backup else "create", work)


def require_pool(call: Call) -> None:
    if call.get("pool") and call["pool"] not in call.world.pools:
        raise denied(f"pool '{call['pool']}' does not exist")


def _check_request(call: Call, *, overwrites: bool) -> None:
    path, pool = f"/vms/{call['vmid']}", call.get("pool")
    require_pool(call)
    may_make = call.may(path, "VM.Allocate") or (pool and call.may(f"/pool/{pool}", "VM.Allocate"))
    if not may_make and not (overwrites and call.may(path, "VM.Backup")):
        raise denied()
    if call.get("storage"):
        disk_storage(call, call["storage"])
    if call.get("start"):
        require_for_guest(call, "VM.PowerMgmt")
    if call.get("ha-managed"):
        call.require("/", "Sys.Console")
    if call.get("unprivileged") == 0:
        call.require("/", "Sys.Modify")
    check_public_keys(call.get("ssh-public-keys", ""))


def _saved_guest(call: Call, volid: str, settings: dict[str, Any]) -> Contents:
    require_file(call, volid, "backup")
    saved = call.world.file(volid, call.node).saved
    if saved is None or saved.kind != call.kind:
        raise Refusal(f"file '{volid}' is not the backup of a {NOUNS[call.kind]}")
    for key in filter(is_drive, settings):
        if not call.is_vm:
            raise NotModelled("new mount points for a restored container")
        raise invalid({key: "option conflicts with option 'archive'"})
    if not call.is_vm:
        disk_storage(call, call.get("storage", "local"))
    return saved


def _container_settings(call: Call, settings: dict[str, Any]) -> dict[str, Any]:
    require_file(call, call["ostemplate"], "vztmpl")
    image = call.world.file(call["ostemplate"], call.node).volid.rpartition("/")[2]
    if "rootfs" not in settings:
        if any(family(key) == "mp" for key in settings):
            raise Refusal("mount points configured, but 'rootfs' not set - aborting")
        settings["rootfs"] = f"{disk_storage(call, call.get('storage', 'local')).name}:4"
    system = next((name for name in _SYSTEMS if image.startswith(name)), "unmanaged")
    usual = {"arch": "amd64", "memory": 512, "swap": 512, "unprivileged": 1, "ostype": system}
    return usual | {"hostname": f"CT{call['vmid']}"} | settings


def _fill(call: Call, guest: Guest, saved: Contents | None, settings: dict[str, Any]) -> None:
    world = call.world
    if saved:
        guest.config, guest.files = dict(saved.config), dict(saved.files)
        guest.has_agent = saved.has_agent
        for drive in drives(saved.config):
            if drive.is_unused:
                del guest.config[drive.key]
            elif drive.volid in saved.disks:
                name = call.get("storage", drive.volid if guest.is_vm else "local")
                allocate(guest, disk_storage(call, name), drive, saved.disks[drive.volid])
                guest.config[drive.key] = str(drive)
        if call.get("unique"):
            renew_identity(world, guest)
    guest.config |= stored_settings(world, guest, settings)
    if guest.is_vm and not saved:
        guest.config = _made_for_vm(call, guest.config) | guest.config
    if guest.is_template:
        make_template(guest, world.storages)


def _made_for_vm(call: Call, config: Config) -> Config:
    disks = [each.key for each in drives(config) if family(each.key) not in ("efidisk", "tpmstate")]
    order = ";".join(disks + [key for key in config if family(key) == "net"])
    return {
        "boot": f"order={order}" if order else " ",
        "meta": f"creation-qemu=10.1.2,ctime={int(time.time())}",
        "smbios1": f"uuid={call.world.new_uuid()}",
        "vmgenid": call.world.new_uuid(),
    }
