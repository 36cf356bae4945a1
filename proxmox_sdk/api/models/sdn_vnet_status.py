# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SdnVnetStatus(Model):
    """A row of the result of `nodes(node).sdn.zones(zone).content.get()`."""

    status: str | None = None
    """State of the VNet on this node, such as available, pending or error."""
    statusmsg: str | None = None
    """What is wrong with the VNet, if anything."""
    vnet: str | None = None
    """Name of the VNet."""
