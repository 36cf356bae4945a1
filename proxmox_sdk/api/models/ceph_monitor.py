# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephMonitor(Model):
    """A row of the result of `nodes(node).ceph.mon.get()`."""

    addr: str | None = None
    """Address and port that the daemon listens on."""
    ceph_version: str | None = None
    """Ceph version that the daemon runs, with its build."""
    ceph_version_short: str | None = None
    """Ceph version that the daemon runs, as numbers only."""
    direxists: bool | None = None
    """Whether the daemon has a data directory on its node."""
    host: str | None = None
    """Node that the daemon runs on."""
    name: str | None = None
    """Name of the monitor."""
    quorum: bool | None = None
    """Whether the monitor is in quorum."""
    rank: int | None = None
    """Its place in the order of monitors, counted from 0."""
    service: bool | None = None
    """Whether the daemon's systemd unit is enabled on its node."""
    state: str | None = None
    """running while in quorum, otherwise stopped or unknown."""
