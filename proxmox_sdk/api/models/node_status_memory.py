# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeStatusMemory(Model):
    """`memory` in the result of `nodes(node).status.get()`."""

    available: int | None = None
    """Bytes that programs could still get, counting caches that can be dropped."""
    free: int | None = None
    """Bytes not in use."""
    total: int | None = None
    """Capacity, in bytes."""
    used: int | None = None
    """Bytes in use."""
