# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeTime(Model):
    """The result of `nodes(node).time.get()`."""

    localtime: int | None = None
    """The Unix time shifted by the zone's offset, in seconds."""
    time: int | None = None
    """The node's clock, in Unix seconds."""
    timezone: str | None = None
    """IANA name of the zone, such as Europe/Vienna or UTC."""
