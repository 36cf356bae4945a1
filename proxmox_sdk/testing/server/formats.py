"""The named formats that the demo checks. A value of any other format passes."""

import ipaddress
import re
from collections.abc import Callable

from proxmox_sdk.testing.state.backups import RETENTION_KEYS
from proxmox_sdk.testing.state.text import split_list

_LABEL = r"[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?"
_STORAGE = r"[a-zA-Z][a-zA-Z0-9_.-]*[a-zA-Z0-9]"
_NOT_VALID = "value does not look like a valid "


def _matching(pattern: str) -> Callable[[str], object]:
    return lambda text: re.fullmatch(pattern, text, re.ASCII)


def _address(version: int, *words: str, cidr: bool = False) -> Callable[[str], bool]:
    def check(text: str) -> bool:
        try:
            prefix = text.partition("/")[2]
            is_shaped = prefix.isdecimal() if cidr else "/" not in text
            return ipaddress.ip_interface(text).version == version and is_shaped
        except ValueError:
            return text in words

    return check


# The check, and the complaint, in which {} is the value.
_FORMATS: dict[str, tuple[Callable[[str], object], str]] = {
    "disk-size": (_matching(r"\d+(\.\d+)?([KMGT](iB)?)?"), _NOT_VALID + "disk size: {}"),
    "dns-name": (_matching(rf"({_LABEL}\.)*{_LABEL}"), _NOT_VALID + "DNS name"),
    "ipv4": (_address(4), _NOT_VALID + "IPv4 address"),
    "ipv6": (_address(6), _NOT_VALID + "IPv6 address"),
    "mac-addr": (
        _matching(r"(?i)[0-9a-f][02468ace](:[0-9a-f]{2}){5}"),
        _NOT_VALID + "unicast MAC address",
    ),
    "prune-backups": (
        _matching(rf"(({'|'.join(RETENTION_KEYS)})=\d+(,|$))*"),
        "format error",
    ),
    "pve-bridge-id": (_matching(r"[-_.\w]+"), "invalid bridge ID '{}'"),
    "pve-configid": (_matching(r"[a-zA-Z][\w-]+"), "invalid configuration ID '{}'"),
    "pve-ipv4-config": (
        _address(4, "dhcp", "manual", cidr=True),
        _NOT_VALID + "ipv4 network configuration",
    ),
    "pve-ipv6-config": (
        _address(6, "auto", "dhcp", "manual", cidr=True),
        _NOT_VALID + "ipv6 network configuration",
    ),
    "pve-lxc-mp-string": (
        _matching(r"(?!(.*/)?\.\./|.*/\.\.?(/|$)).*"),
        "{} contains illegal character sequences",
    ),
    "pve-node": (_matching(_LABEL), _NOT_VALID + "node name"),
    "pve-poolid": (
        _matching(r"[\w.-]+(/[\w.-]+){0,2}"),
        "pool name '{}' contains invalid characters",
    ),
    "pve-qm-bootdev": (
        _matching(r"(hostpci|ide|net|sata|scsi|usb|virtio)\d+"),
        "invalid boot device '{}'",
    ),
    "pve-startup-order": (
        _matching(r"(((order|up|down)=)?\d+(,|$))*"),
        "unable to parse startup options",
    ),
    "pve-storage-content": (
        _matching("backup|images|import|iso|none|rootdir|snippets|vztmpl"),
        "invalid content type '{}'",
    ),
    "pve-storage-id": (_matching(_STORAGE), "storage ID '{}' contains illegal characters"),
    "pve-tag": (_matching(r"\w[\w+.-]*"), "invalid characters in tag"),
    "pve-vmid": (_matching(r"[1-9]\d{2,8}"), _NOT_VALID + "VM ID"),
    "urlencoded": (_matching(r"[-%\w.!~*'()]*"), "invalid urlencoded string: {}"),
}


def format_problem(format: str, text: str) -> str | None:
    name = format.removesuffix("-list")
    if name not in _FORMATS:
        return None
    is_valid, complaint = _FORMATS[name]
    items = [text] if name == format else split_list(text)
    return next((complaint.format(item) + "\n" for item in items if not is_valid(item)), None)
