# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeKsm(Model):
    """`ksm` in the result of `nodes(node).status.get()`."""

    shared: int | None = None
    """Memory saved by merging identical pages, in bytes."""
