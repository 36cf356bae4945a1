# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephHealthMessage(Model):
    """`summary` in the result of `cluster.ceph.status.get()` and similar calls."""

    count: int | None = None
    """How many items are concerned."""
    message: str | None = None
    """The finding, in words."""
