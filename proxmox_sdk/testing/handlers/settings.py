"""Turns the config values of a request into those that are stored: disks get made, MACs chosen."""

import base64
import hashlib
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from proxmox_sdk.testing.refusals import NotModelled, Refusal, invalid
from proxmox_sdk.testing.server.call import Call
from proxmox_sdk.testing.state.disks import APPLIANCE_DISK, DISK_CONTENT, Drive, allocate, is_drive
from proxmox_sdk.testing.state.guest import Config, Guest
from proxmox_sdk.testing.state.network import card_text
from proxmox_sdk.testing.state.storage import FILE_BASED, Storage
from proxmox_sdk.testing.state.text import GIB, MIB, family, properties, size_text, split_list
from proxmox_sdk.testing.state.world import World

_SMALL_DRIVES = ("efidisk0", "tpmstate0")
_PUBLIC_KEY = r"(.* )?(ssh-|ecdsa-|sk-)[\w@.-]+ (?P<blob>[A-Za-z0-9+/]+=*)( .*)?"


def disk_storage(call: Call, name: str, node: str | None = None) -> Storage:
    """A storage on which the caller may make this kind of guest's disks."""
    name = name.partition(":")[0]
    call.require(f"/storage/{name}", "Datastore.AllocateSpace")
    storage = call.world.storage(name, node or call.node)
    if DISK_CONTENT[call.kind] not in storage.content:
        what = "vm images" if call.is_vm else "container directories"
        raise invalid({"storage": f"storage '{name}' does not support {what}"})
    return storage


def new_size(drive: Drive) -> int | None:
    """The bytes that `storage:32` or `storage:cloudinit` asks for; `None` for a volume's id."""
    wanted = re.fullmatch(r"[^/:]+:(\d+(\.\d+)?|cloudinit)", drive.volid)
    if wanted is None:
        return None
    return (
        4 * MIB
        if drive.is_cloud_init or drive.key in _SMALL_DRIVES
        else int(float(wanted[1]) * GIB)
    )


def requested_settings(call: Call, *but: str) -> dict[str, Any]:
    settings = {k: v for k, v in call.params.items() if k not in ("node", "vmid", *but)}
    if "cdrom" in settings:
        settings["ide2"] = f"{settings.pop('cdrom')},media=cdrom"
    if "sshkeys" in settings:
        check_public_keys(unquote(settings["sshkeys"]))
    for key, value in settings.items():
        if is_drive(key):
            _check_drive(call, Drive.parse(key, value))
    return settings


def check_public_keys(text: str) -> None:
    lines = [line.strip() for line in text.splitlines()]
    if not all(_is_public_key(line) for line in lines if line and line[0] != "#"):
        raise Refusal("SSH public key validation error")


def _is_public_key(line: str) -> bool:
    found = re.fullmatch(_PUBLIC_KEY, line)
    if not found or len(found["blob"]) % 4:
        return False
    rest, fields = base64.b64decode(found["blob"]), 0
    while len(rest) >= 4 and len(rest) >= (end := 4 + int.from_bytes(rest[:4])):
        rest, fields = rest[end:], fields + 1
    return fields > 1 and (not rest or "-cert-" in line)


def _check_drive(call: Call, drive: Drive) -> None:
    if "import-from" in drive.options and new_size(drive) != 0:
        syntax = "'import-from' requires special syntax - use <storage ID>:0,import-from=<source>"
        raise invalid({drive.key: syntax})
    _check_import(call, drive.key, drive.options.get("import-from", ""))
    if new_size(drive) is not None:
        disk_storage(call, drive.volid)
    elif drive.volid.startswith("/") and not call.account.is_root:
        raise Refusal("Only root can pass arbitrary filesystem paths.")
    elif drive.on_storage and drive.is_cdrom and not drive.is_cloud_init:
        path = f"/storage/{drive.volid.partition(':')[0]}"
        call.require(path, "Datastore.AllocateSpace", "Datastore.Audit")


def _check_import(call: Call, key: str, source: str) -> None:
    if found := re.match(r"[^:]+:(iso|vztmpl|backup)/", source):
        wrong = f"{source} has wrong type '{found[1]}' - needs to be 'images' or 'import'"
        raise invalid({key: wrong})
    if ".ova/" in source:
        working = call.world.storage(call.get("import-working-storage", source), call.node)
        if "images" not in working.content or working.type not in FILE_BASED:
            raise invalid({key: f"import working storage '{working.name}' cannot hold the disk"})
        call.require(f"/storage/{working.name}", "Datastore.AllocateSpace")


def stored_settings(world: World, guest: Guest, settings: Mapping[str, Any]) -> Config:
    """Makes the disks that `settings` ask for: all of them or, on a refusal, none."""
    before = dict(guest.disks)
    try:
        return {key: _stored(world, guest, key, settings[key]) for key in sorted(settings)}
    except Refusal:
        guest.disks = before
        raise


def _stored(world: World, guest: Guest, key: str, value: Any) -> str | int:
    if is_drive(key):
        return _stored_drive(world, guest, Drive.parse(key, value))
    if family(key) == "net":
        return card_text(world, guest, value)
    if key == "tags":
        return ";".join(sorted({tag.lower() for tag in split_list(value)}))
    if key == "cipassword" and not re.match(r"\$(?:[156]|2[ay]|y)\$", value):
        return f"$5$demo${hashlib.sha256(value.encode()).hexdigest()[:43]}"
    if key == "description" and not guest.is_vm and value:
        return f"{value.rstrip()}\n"
    if key == "vmgenid" and value == "1":
        return world.new_uuid()
    if key == "memory" and guest.is_vm:
        return properties(value, "current")["current"]
    # Fractions come back as text.
    return value if isinstance(value, int | str) else f"{value:g}"


def _image_size(world: World, guest: Guest, source: str) -> int:
    if source.startswith("/"):
        raise NotModelled("importing a file outside a storage")
    if ".ova/" in source:
        world.file(source.rpartition("/")[0], guest.node)
        return APPLIANCE_DISK
    owners = (other for other in world.guests.values() if source in other.disks)
    owner = next(owners, None)
    return owner.disks[source] if owner else world.file(source, guest.node).size


def _stored_drive(world: World, guest: Guest, drive: Drive) -> str:
    if (size := new_size(drive)) is not None:
        if source := drive.options.pop("import-from", None):
            size = _image_size(world, guest, source)
        if guest.is_vm and not drive.is_cloud_init:
            drive.options.setdefault("format", "raw")
        allocate(guest, world.storage(drive.volid, guest.node), drive, size)
    elif drive.volid in guest.disks:
        if not drive.is_cdrom and not drive.is_unused:
            drive.options["size"] = size_text(guest.disks[drive.volid])
    elif drive.on_storage:
        if any(drive.volid in other.disks for other in world.guests.values()):
            raise NotModelled("a disk that two guests share")
        drive.options["size"] = size_text(world.file(drive.volid, guest.node).size)
    elif drive.volid not in ("none", "cdrom") and not drive.volid.startswith("/"):
        raise Refusal(f"unable to parse volume ID '{drive.volid}'")
    return str(drive)
