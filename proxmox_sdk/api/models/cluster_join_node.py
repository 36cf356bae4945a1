# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .corosync_link_setting import CorosyncLinkSetting


class ClusterJoinNode(Model):
    """`nodelist` in the result of `cluster.config.join.get()`."""

    name: str | None = None
    """Name of the node."""
    nodeid: int | None = None
    """Corosync's number for the node."""
    pve_addr: str | None = None
    """Address at which the member's API is reached."""
    pve_fp: str | None = None
    """SHA-256 fingerprint of the member's certificate."""
    quorum_votes: int | None = None
    """How much the node counts towards quorum."""
    ring0_addr: CorosyncLinkSetting | None = None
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
