# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class StorageFormats(Model):
    """`formats` in the result of `nodes(node).storage.get()`."""

    default: Literal["qcow2", "raw", "subvol", "vmdk"] | str | None = None
    """Format that new disks get."""
    supported: list[Literal["qcow2", "raw", "subvol", "vmdk"] | str] | None = None
    """Formats that can be asked for."""
