# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CorosyncNode(Model):
    """A row of the result of `cluster.config.nodes.get()`."""

    name: str | None = None
    """Name of the node."""
    node: str | None = None
    """Name of the node."""
    nodeid: int | None = None
    """Corosync's number for the node."""
    quorum_votes: int | None = None
    """How much the node counts towards quorum."""
    ring0_addr: str | None = None
    """The member's address on corosync link 0."""
    ring1_addr: str | None = None
    """The member's address on corosync link 1."""
    ring2_addr: str | None = None
    """The member's address on corosync link 2."""
    ring3_addr: str | None = None
    """The member's address on corosync link 3."""
    ring4_addr: str | None = None
    """The member's address on corosync link 4."""
    ring5_addr: str | None = None
    """The member's address on corosync link 5."""
    ring6_addr: str | None = None
    """The member's address on corosync link 6."""
    ring7_addr: str | None = None
    """The member's address on corosync link 7."""
