# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .mapping_check import MappingCheck
from .usb_mapping_target import UsbMappingTarget


class UsbMapping(Model):
    """The result of `cluster.mapping.usb(id).get()` and similar calls."""

    description: str | None = None
    """Free-text note on the mapping."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    errors: list[MappingCheck] | None = None
    """Problems found on the node given as check-node."""
    id: str | None = None
    """Name of the mapping."""
    map: list[UsbMappingTarget] | None = None
    """What the name stands for on each node."""
