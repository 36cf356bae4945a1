# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .smart_attribute import SmartAttribute


class SmartReport(Model):
    """The result of `nodes(node).disks.smart.get()`."""

    attributes: list[SmartAttribute] | None = None
    """Table of SMART values, for ATA disks."""
    health: str | None = None
    """SMART verdict, such as PASSED, OK or UNKNOWN."""
    text: str | None = None
    """Output of smartctl, for NVMe and SAS disks."""
    type: str | None = None
    """Whether the data is in attributes (ata) or in text."""
    wearout: float | None = None
    """Life left in an SSD, in percent, so 100 is new."""
