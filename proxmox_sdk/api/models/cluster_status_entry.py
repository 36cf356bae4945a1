# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class ClusterStatusEntry(Model):
    """A row of the result of `cluster.status.get()`."""

    id: str | None = None
    """Key of the entry: cluster, or node/NAME."""
    ip: str | None = None
    """Address that the node's name resolves to."""
    level: str | None = None
    """Code of the node's subscription level; empty without one."""
    local: bool | None = None
    """Whether this node answered the call."""
    name: str | None = None
    """Name of the cluster or node."""
    nodeid: int | None = None
    """Corosync's number for the node."""
    nodes: int | None = None
    """How many members the cluster has, online or not."""
    online: bool | None = None
    """Whether the node is in touch with the cluster now."""
    quorate: bool | None = None
    """Whether enough votes are present for the cluster to accept changes."""
    type: Literal["cluster", "node"] | str | None = None
    """Whether the entry is about the cluster or one node."""
    version: int | None = None
    """Revision number of the corosync configuration."""
