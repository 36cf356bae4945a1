# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class StorageStatus(Model):
    """The result of `nodes(node).storage(storage).status.get()`."""

    active: bool | None = None
    """Whether the node can reach the storage now."""
    avail: int | None = None
    """Free space, in bytes."""
    content: str | None = None
    """Kinds of content that the storage may hold."""
    enabled: bool | None = None
    """Whether the storage is switched on for this node."""
    shared: bool | None = None
    """Whether all nodes see the same data."""
    total: int | None = None
    """Capacity, in bytes."""
    type: str | None = None
    """Kind of storage."""
    used: int | None = None
    """Space taken up, in bytes."""
