"""Whether two spellings of a setting are stored as the same thing."""

import re
from collections.abc import Mapping
from decimal import Decimal
from urllib.parse import unquote

from proxmox_sdk import catalog
from proxmox_sdk.api import models
from proxmox_sdk.core.codec.decoding import salvaged_model
from proxmox_sdk.core.codec.property_string import PropertyString
from proxmox_sdk.workflows.guests.config import wire_text
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning.stored import (
    CONFIG_OPERATIONS,
    StoredConfig,
    TagStyle,
    family,
)

MOST_CPU_UNITS = 10_000  # The server stores this in place of more.
MAC_KEYS = {"vm": "macaddr", "container": "hwaddr"}

_DEFAULT_HOTPLUG = "network,disk,usb"
# The API description has a default for these, but a container without `swap` gets none,
# and a VM with a SPICE or serial display gets no `tablet`.
_DEFAULT_DOES_NOT_HOLD = ("memory", "swap", "tablet")
_DRIVE_DEFAULTS = {
    **dict.fromkeys(("iothread", "ro", "shared", "snapshot", "ssd"), "0"),
    "backup": "1",
    "discard": "ignore",
    "media": "disk",
    "replicate": "1",
}
_MOUNT_DEFAULTS = {**dict.fromkeys(("backup", "quota", "ro", "shared"), "0"), "replicate": "1"}
_PROPERTY_DEFAULTS = {
    **dict.fromkeys(("ide", "sata", "scsi", "virtio"), _DRIVE_DEFAULTS),
    **dict.fromkeys(("mp", "rootfs"), _MOUNT_DEFAULTS),
    "agent": {"enabled": "0", "fstrim_cloned_disks": "0", "type": "virtio"},
    "features": dict.fromkeys(("force_rw_sys", "fuse", "keyctl", "mknod", "nesting"), "0"),
    "net": {"firewall": "0", "link_down": "0", "type": "veth"},
}
_ANY_CASE = (*MAC_KEYS.values(), "uuid")


def words(text: str | None) -> list[str]:
    """The items of a list, which the server splits at any of these."""
    return re.findall(r"[^\s,;\0]+", text or "")


def properties(kind: GuestKind, key: str, text: str | None) -> dict[str, str]:
    """The parts of a property string under their full names. Any other setting has none."""
    model = _model(kind, key)
    if not (model and text):
        return {}
    return wire_text(model.parse(text.strip()).to_dict())


def property_text(kind: GuestKind, key: str, parts: Mapping[str, str]) -> str:
    model = _model(kind, key)
    assert model is not None
    return salvaged_model(model, dict(parts)).to_wire()


def telling_properties(kind: GuestKind, key: str, text: str | None) -> dict[str, str]:
    """`properties` in one spelling, without those that say what holds anyway."""
    defaults = _PROPERTY_DEFAULTS.get(family(key), {})
    parts = properties(kind, key, text)
    if parts.get("file") in ("cdrom", "none"):
        parts.setdefault("media", "cdrom")
    if key == "boot" and "order" in parts:
        return {"order": ";".join(words(parts["order"]))}  # The server drops the older form.
    return {
        name: value.lower() if name in _ANY_CASE else value
        for name, value in parts.items()
        # A volume's size is only a label, which the server writes itself.
        if defaults.get(name) != value
        and not (name == "size" and parts.keys() & {"file", "volume"})
    }


def hotplug_features(text: str | None) -> set[str]:
    return set(words(_DEFAULT_HOTPLUG if text in (None, "1") else text)) - {"0"}


def is_same(stored: StoredConfig, key: str, old: str | None, new: str | None) -> bool:
    """Whether sending `new` where `old` is stored leaves things as they are."""
    if new is None or (old is None and _model(stored.kind, key) and key not in _PROPERTY_DEFAULTS):
        return old is new
    return meaning_of(stored, key, old) == meaning_of(stored, key, new)


def stored_tags(text: str | None, style: TagStyle) -> list[str]:
    tags = dict.fromkeys(tag if style.case_sensitive else tag.lower() for tag in words(text))
    return list(tags) if style.keeps_order else sorted(tags)


def meaning_of(stored: StoredConfig, key: str, text: str | None) -> object:
    if _model(stored.kind, key):
        return telling_properties(stored.kind, key, text)
    if key == "tags":
        return stored_tags(text, stored.tag_style)
    if key == "hotplug":
        return hotplug_features(text)
    if key == "description":
        return (text or "").rstrip()
    if key in ("nameserver", "searchdomain"):
        return words(text)
    if key == "sshkeys":
        return [line.split() for line in unquote(text or "").splitlines() if line.strip()]
    parameter = _parameter(stored.kind, key)
    if text is None:
        if not parameter or parameter.default is None or key in _DEFAULT_DOES_NOT_HOLD:
            return None
        text = wire_text({key: parameter.default})[key]
    text = text.strip()
    if parameter and parameter.type != "string" and re.fullmatch(r"[0-9]{1,20}(\.[0-9]+)?", text):
        return min(Decimal(text), MOST_CPU_UNITS) if key == "cpuunits" else Decimal(text)
    return text


def _parameter(kind: GuestKind, key: str) -> catalog.Parameter | None:
    return catalog.get(CONFIG_OPERATIONS[kind]).parameter(key)


def _model(kind: GuestKind, key: str) -> type[PropertyString] | None:
    parameter = _parameter(kind, key)
    return getattr(models, parameter.model) if parameter and parameter.model else None
