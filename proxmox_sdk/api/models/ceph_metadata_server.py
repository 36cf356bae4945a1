# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephMetadataServer(Model):
    """A row of the result of `nodes(node).ceph.mds.get()`."""

    addr: str | None = None
    """Address and port that the daemon listens on."""
    ceph_version: str | None = None
    """Ceph version that the daemon runs, with its build."""
    ceph_version_short: str | None = None
    """Ceph version that the daemon runs, as numbers only."""
    direxists: bool | None = None
    """Whether the daemon has a data directory on its node."""
    fs_name: str | None = None
    """File system that it serves, if any."""
    host: str | None = None
    """Node that the daemon runs on."""
    name: str | None = None
    """Name of the metadata server."""
    rank: int | None = None
    """Its slot among the file system's active servers; -1 on standby."""
    service: bool | None = None
    """Whether the daemon's systemd unit is enabled on its node."""
    standby_replay: bool | None = None
    """Whether it follows an active server's journal, ready to take over."""
    state: str | None = None
    """State such as up:active, up:standby or stopped."""
