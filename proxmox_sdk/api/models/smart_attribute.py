# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SmartAttribute(Model):
    """`attributes` in the result of `nodes(node).disks.smart.get()`."""

    fail: str | None = None
    """Whether the attribute is failing now or has in the past; a dash if never."""
    flags: str | None = None
    """The attribute's flags, as smartctl prints them."""
    id: str | None = None
    """Number of the attribute."""
    name: str | None = None
    """What the attribute measures."""
    normalized: int | None = None
    """Same as value."""
    raw: str | None = None
    """The underlying reading, in the maker's own unit."""
    threshold: int | None = None
    """Score at or below which the attribute counts as failed."""
    value: int | None = None
    """Present score; higher is better."""
    worst: int | None = None
    """Lowest score so far."""
