# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CorosyncLink(Model):
    """`interface` in the result of `cluster.config.join.get()` and similar calls."""

    knet_link_priority: int | None = None
    """Rank of the link; the highest working one carries the traffic."""
    linknumber: int | None = None
    """Number of the link."""
