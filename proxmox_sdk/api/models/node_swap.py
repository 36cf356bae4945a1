# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeSwap(Model):
    """`swap` in the result of `nodes(node).status.get()`."""

    free: int | None = None
    """Bytes not in use."""
    total: int | None = None
    """Capacity, in bytes."""
    used: int | None = None
    """Bytes in use."""
