"""Compares a guest's config with what is asked for."""

import re
from collections.abc import Mapping
from urllib.parse import unquote

from proxmox_sdk.workflows.guest_config import shown
from proxmox_sdk.workflows.results import ConfigChange


def differences(before: Mapping[str, str], wanted: Mapping[str, str | None]) -> list[ConfigChange]:
    """The keys that would change, with secrets masked. `None` asks for a key to be deleted."""
    return [
        ConfigChange(key, _shown(key, before.get(key)), _shown(key, value))
        for key, value in wanted.items()
        if _meaning(key, before.get(key)) != _meaning(key, value)
    ]


def _shown(key: str, value: str | None) -> str | None:
    return None if value is None else shown({key: value})[key]


def _meaning(key: str, value: str | None) -> object:
    """Proxmox VE sorts tags and property strings, and adds a newline to a container's notes."""
    if value is None:
        return None
    if key == "sshkeys":
        return unquote(value).split()
    if key == "tags":
        return set(re.findall(r"[^\s;,]+", value))
    if re.fullmatch(r"[a-z]+[0-9]+|agent|cpu|features|rootfs|startup|vga", key):
        return set(value.split(","))
    return value.rstrip("\n")
