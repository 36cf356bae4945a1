# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class SdnZoneStatus(Model):
    """A row of the result of `nodes(node).sdn.zones.get()`."""

    status: Literal["available", "pending", "error"] | str | None = None
    """Whether the zone works on this node, awaits an apply, or has a fault."""
    zone: str | None = None
    """Name of the zone."""
