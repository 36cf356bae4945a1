# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephMetadataMon(Model):
    """`mon` in the result of `cluster.ceph.metadata.get()`."""

    addrs: str | None = None
    """Addresses and ports that the monitor listens on."""
    ceph_release: str | None = None
    """Code name of the Ceph release that the daemon runs, such as squid."""
    ceph_version: str | None = None
    """Ceph version that the daemon runs, with its build."""
    ceph_version_short: str | None = None
    """Ceph version that the daemon runs, as numbers only."""
    hostname: str | None = None
    """Node that the daemon runs on."""
    mem_swap_kb: int | None = None
    """Swap space of the daemon's host, in KiB."""
    mem_total_kb: int | None = None
    """Memory of the daemon's host, in KiB."""
    name: str | None = None
    """Name of the daemon."""
