# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .pool_member import PoolMember


class Pool(Model):
    """The result of `pools(poolid).get()` and similar calls."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    members: list[PoolMember] | None = None
    """Guests and storages in the pool."""
    poolid: str | None = None
    """Name of the pool."""
