"""Making a guest: empty, or from a container image."""

import time
from typing import Any

from proxmox_sdk.testing.handlers.config_privileges import check_settings, require_for_guest
from proxmox_sdk.testing.handlers.content import require_file
from proxmox_sdk.testing.handlers.restore import NOT_SETTINGS, restore
from proxmox_sdk.testing.handlers.settings import (
    check_public_keys,
    disk_storage,
    requested_settings,
    stored_settings,
)
from proxmox_sdk.testing.refusals import Refusal, denied
from proxmox_sdk.testing.server.call import Call, handles
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.disks import drives, make_template
from proxmox_sdk.testing.state.guest import NOUNS, Config, Guest
from proxmox_sdk.testing.state.power import starting
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import family

_SYSTEMS = ("alpine", "archlinux", "centos", "debian", "fedora", "opensuse", "ubuntu")


@handles("guest_post", all_but="live-restore lock")
def create(call: Call) -> str:
    world, vmid = call.world, call["vmid"]
    require_pool(call)
    if call.get("archive") or call.get("restore"):
        return restore(call)
    _check_request(call)
    settings = requested_settings(call, "import-working-storage", *NOT_SETTINGS)
    check_settings(call, settings, unprivileged=bool(call.get("unprivileged", 1)))
    prefix = f"unable to create {NOUNS[call.kind]} {vmid}"
    world.check_unused(vmid, f"{prefix} - ")
    if not call.is_vm:
        settings = _container_settings(call, settings)

    def work(task: Task) -> Steps:
        holder = Guest(vmid, call.kind, call.node, {})
        guest = Guest(vmid, call.kind, call.node, {}, pool=call.get("pool"))
        world.guests[vmid] = holder
        try:
            with holder.locked("create"):
                yield
                _fill(call, guest, settings)
        except Refusal as refusal:
            world.remove_guest(holder)
            raise Refusal(f"{prefix} - {refusal.message}") from None
        task.log += [
            f"{each.key}: successfully created disk '{each}'"
            for each in drives(guest.config)
            if each.volid in guest.disks
        ]
        world.guests[vmid] = guest
        if call.get("ha-managed"):
            ha.request(world, guest, "started" if call.get("start") else "stopped")
        elif call.get("start"):
            call.start_for_guest("start", lambda _: starting(world, guest))

    return call.start_for_guest("create", work)


def require_pool(call: Call) -> None:
    if call.get("pool") and call["pool"] not in call.world.pools:
        raise denied(f"pool '{call['pool']}' does not exist")


def _check_request(call: Call) -> None:
    path, pool = f"/vms/{call['vmid']}", call.get("pool")
    may_make = call.may(path, "VM.Allocate") or (pool and call.may(f"/pool/{pool}", "VM.Allocate"))
    if not may_make:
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


def _fill(call: Call, guest: Guest, settings: dict[str, Any]) -> None:
    world = call.world
    guest.config |= stored_settings(world, guest, settings)
    if guest.is_vm:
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
