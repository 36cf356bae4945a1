"""A guest's config as its entry in a file: no defaults, no generated names and no secrets."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.secrets.free_text import MASK, masked_text
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_keys import setting
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.meaning.slots import FIXED_SIZE, VOLUME_KEYS, Slot, slot
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS, family
from proxmox_sdk.workflows.guests.meaning.values import (
    MAC_KEYS,
    is_same,
    properties,
    property_text,
    telling_properties,
    words,
)
from proxmox_sdk.workflows.jobs.desired.clone_mark import unmarked
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings

_NOT_STATED = ("cipassword", "hostname", "name", "unused", "vmgenid")


def exported_settings(kind: GuestKind, config: Mapping[str, str]) -> dict[str, Any]:
    safe = shown(config)
    rest = {
        key: config[key]
        for key in sorted(config, key=lambda key: (family(key), len(key), key))
        if safe[key] == config[key] and _can_be_stated(kind, key, config[key])
    }
    entry: dict[str, Any] = {
        key: int(rest.pop(key)) for key in ("cores", "memory") if rest.get(key, "").isdecimal()
    }
    entry["tags"] = words(rest.pop("tags", ""))
    entry["description"] = unmarked(rest.pop("description", ""))
    entry["user"] = rest.pop("ciuser", "")
    entry["ssh_keys"] = [it for it in unquote(rest.pop("sshkeys", "")).splitlines() if it.strip()]
    entry["disks"], entry["nics"] = {}, {}
    for key in list(rest):
        drive = slot(kind, key, rest[key]) if key in rest else None
        if drive and drive.is_cloud_init:
            rest[key] = f"{drive.storage}:cloudinit"
        elif drive and drive.holds_volume:
            entry["disks"][key] = _disk(kind, drive, rest.pop(key))
        elif drive and drive.is_cd:  # The server notes the size of the image.
            rest[key] = re.sub(r",size=[^,]*", "", rest[key])
        elif family(key) == "net":
            entry["nics"][key] = _nic(kind, key, rest)
    if parts := properties(kind, "smbios1", rest.pop("smbios1", None)):
        parts.pop("uuid", None)
        rest |= {"smbios1": property_text(kind, "smbios1", parts)} if parts else {}
    entry["config"] = {key: _typed(kind, key, text) for key, text in rest.items()}
    return {key: value for key, value in entry.items() if value}


def _can_be_stated(kind: GuestKind, key: str, text: str) -> bool:
    if family(key) in _NOT_STATED or not text.strip() or MASK in text or masked_text(text) != text:
        return False
    try:
        NewSettings(kind, CONFIG_OPERATIONS[kind], "", {key: text})
    except InvalidRequestError:
        return False  # The server's own note, or a value that no request could set.
    # The jobs that create a guest have other defaults for these than the server has.
    return key in ("cores", "unprivileged") or not is_same(StoredConfig(kind, {}), key, None, text)


def _disk(kind: GuestKind, drive: Slot, text: str) -> dict[str, Any]:
    options = telling_properties(kind, drive.key, text)
    options.pop(VOLUME_KEYS[kind], None)
    disk: dict[str, Any] = {}
    if drive.size and drive.key not in FIXED_SIZE:
        whole, part = divmod(drive.size, inputs.GIB)
        disk["size"] = inputs.resize_text(drive.size) if part else whole
    disk |= {"storage": drive.storage, "mount": options.pop("mp", None)}
    if family(drive.key) == "mp":  # A new one would be backed up.
        options.setdefault("backup", "0")
    return _with_options(kind, drive.key, disk, options)


def _nic(kind: GuestKind, key: str, rest: dict[str, str]) -> dict[str, Any]:
    """Takes the card out of `rest`, and a VM's address for it too."""
    options = telling_properties(kind, key, rest.pop(key))
    nic: dict[str, Any] = {
        "bridge": options.pop("bridge", None),
        "vlan": int(options.pop("tag", 0)),
        "model": options.pop("model", None),
        "mac": options.pop(MAC_KEYS[kind], "").upper(),
        "firewall": options.pop("firewall", None) == "1",
    }
    other = key.replace("net", "ipconfig")
    address = options if kind == "container" else properties(kind, other, rest.get(other))
    is_plain = re.fullmatch(r"[0-9.]+/[0-9]+", address.get("ip", "")) or (
        address.get("ip") == "dhcp" and "gw" not in address
    )
    if is_plain and (kind == "container" or address.keys() <= {"ip", "gw"}):
        nic |= {"ip": address.pop("ip"), "gateway": address.pop("gw", None)}
        rest.pop(other, None)
    if options.get("name") == key.replace("net", "eth"):
        del options["name"]
    return _with_options(kind, key, nic, options)


def _with_options(
    kind: GuestKind, key: str, table: Mapping[str, Any], options: Mapping[str, str]
) -> dict[str, Any]:
    known = setting(CONFIG_OPERATIONS[kind], key).keys
    typed = {k: _as(known[k].type, options[k]) for k in sorted(options) if k in known}
    return {name: value for name, value in {**table, "options": typed}.items() if value}


def _typed(kind: GuestKind, key: str, text: str) -> object:
    return _as(setting(CONFIG_OPERATIONS[kind], key).type, text)


def _as(type: str, text: str) -> object:
    if type == "boolean" and text in ("0", "1"):
        return text == "1"
    if type == "number" and re.fullmatch(r"[0-9]{1,9}\.[0-9]{1,3}", text):
        return float(text)
    return int(text) if type in ("integer", "number") and text.isdecimal() else text
