# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .cluster_join_node import ClusterJoinNode
from .corosync_totem import CorosyncTotem


class ClusterJoinInfo(Model):
    """The result of `cluster.config.join.get()`."""

    config_digest: str | None = None
    """Fingerprint of the corosync configuration."""
    nodelist: list[ClusterJoinNode] | None = None
    """The cluster's members."""
    preferred_node: str | None = None
    """Member to join through."""
    totem: CorosyncTotem | None = None
    """Corosync's transport settings."""
