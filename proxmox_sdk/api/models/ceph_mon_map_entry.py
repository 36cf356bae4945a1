# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Any

from proxmox_sdk.core.model import Model


class CephMonMapEntry(Model):
    """`mons` in the result of `cluster.ceph.status.get()` and similar calls."""

    addr: str | None = None
    """Address and port that the monitor listens on."""
    crush_location: str | None = None
    """Where the monitor sits in the CRUSH hierarchy."""
    name: str | None = None
    """Name of the daemon."""
    priority: int | None = None
    """Clients prefer the monitors with the lowest value."""
    public_addr: str | None = None
    """The monitor's address on the public network."""
    public_addrs: dict[str, Any] | None = None
    """The monitor's addresses, one for each protocol version."""
    rank: int | None = None
    """The daemon's slot among its peers, counted from 0."""
    weight: int | None = None
    """The monitor's share of clients among those of equal priority."""
