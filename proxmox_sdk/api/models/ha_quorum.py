# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class HaQuorum(Model):
    """`quorum` in the result of `cluster.ha.status.manager_status.get()`."""

    node: str | None = None
    """Name of the node."""
    quorate: bool | None = None
    """Whether the answering node has quorum."""
