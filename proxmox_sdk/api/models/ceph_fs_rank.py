# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephFsRank(Model):
    """`by_rank` in the result of `cluster.ceph.status.get()` and similar calls."""

    filesystem_id: int | None = None
    """Number of the file system served."""
    gid: int | None = None
    """Ceph's id for the daemon's running instance."""
    name: str | None = None
    """Name of the daemon."""
    rank: int | None = None
    """The daemon's slot among its peers, counted from 0."""
    status: str | None = None
    """Overall health of the cluster or, for a metadata server, a state such as up:active."""
