# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SdnFabricNeighbor(Model):
    """A row of the result of `nodes(node).sdn.fabrics(fabric).neighbors.get()`."""

    neighbor: str | None = None
    """Name or address by which the neighbour is known."""
    status: str | None = None
    """State of the adjacency, in the routing protocol's terms."""
    uptime: str | None = None
    """Age of the adjacency, as text such as 2h5m10s."""
