"""Puts config changes into effect: at once, or when a running guest next restarts."""

import itertools
from collections.abc import Mapping

from proxmox_sdk.testing.state.disks import Drive, drives, is_drive
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.text import family, split_list

_ALWAYS_LIVE = "cpulimit cpuunits description hookscript lock onboot protection startup tags unused"
_LIVE = {
    "qemu": f"{_ALWAYS_LIVE} balloon cicustom cipassword citype ciupgrade ciuser ipconfig "
    "migrate_downtime migrate_speed name nameserver searchdomain shares sshkeys vmstatestorage",
    "lxc": f"{_ALWAYS_LIVE} cores hostname memory net swap",
}
_NEED_REOPENING = ("aio", "cache", "discard", "iothread", "queues", "ro", "ssd")
_HOTPLUG = {
    "net": "network",
    "scsi": "disk",
    "virtio": "disk",
    "usb": "usb",
    "tablet": "usb",
    "memory": "memory",
    "vcpus": "cpu",
}


def change(guest: Guest, changes: Mapping[str, str | int | None]) -> None:
    for key, value in changes.items():
        if (waiting := guest.pending.pop(key, None)) and is_drive(key):
            dropped = Drive.parse(key, waiting)
            if not (value and Drive.parse(key, value).volid == dropped.volid):
                _let_go(guest, dropped)
        if value == guest.config.get(key):
            continue
        if not guest.is_up or is_live(guest, key, value):
            _apply(guest, key, value)
        else:
            guest.pending[key] = value


def apply_pending(guest: Guest) -> None:
    for key, value in guest.pending.items():
        _apply(guest, key, value)
    guest.pending.clear()


def is_live(guest: Guest, key: str, value: str | int | None) -> bool:
    old = guest.config.get(key)
    if family(key) in _LIVE[guest.kind].split():
        return True
    if not guest.is_vm:
        return family(key) == "mp" and old is None
    if is_drive(key) and old and value:
        was, now = Drive.parse(key, old), Drive.parse(key, value)
        if was.is_cdrom or now.is_cdrom:
            return was.is_cdrom and now.is_cdrom
        if was.volid == now.volid:
            return all(was.options.get(name) == now.options.get(name) for name in _NEED_REOPENING)
    if key == "hotplug":
        return not {"cpu", "memory"} & {*split_list(old), *split_list(value)}
    hotplug = str(guest.config.get("hotplug", "1"))
    return _HOTPLUG.get(family(key)) in split_list(
        "network,disk,usb" if hotplug == "1" else hotplug
    )


def _apply(guest: Guest, key: str, value: str | int | None) -> None:
    old = guest.config.pop(key, None)
    if value is not None:
        guest.config[key] = value
    if not is_drive(key):
        return
    if value is not None:
        volid = Drive.parse(key, value).volid
        for drive in list(drives(guest.config)):
            if drive.is_unused and drive.volid == volid and drive.key != key:
                del guest.config[drive.key]
    if old is not None:
        _let_go(guest, Drive.parse(key, old))


def _let_go(guest: Guest, drive: Drive) -> None:
    """A detached disk stays as `unusedN`, and only deleting that destroys it."""
    if drive.volid not in guest.disks or any(drive.volid == d.volid for d in drives(guest.config)):
        return
    if drive.is_unused or drive.is_cloud_init:
        del guest.disks[drive.volid]
    else:
        keys = (f"unused{n}" for n in itertools.count())
        guest.config[next(key for key in keys if key not in guest.config)] = drive.volid
