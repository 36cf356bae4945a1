# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SdnFabricInterfaceStatus(Model):
    """A row of the result of `nodes(node).sdn.fabrics(fabric).interfaces.get()`."""

    name: str | None = None
    """Interface on the node."""
    state: str | None = None
    """Whether the interface is up."""
    type: str | None = None
    """Kind of link, as the routing protocol treats it."""
