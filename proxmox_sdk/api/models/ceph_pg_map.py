# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ceph_pg_state_count import CephPgStateCount


class CephPgMap(Model):
    """`pgmap` in the result of `cluster.ceph.status.get()` and similar calls."""

    bytes_avail: int | None = None
    """Raw space still free on all OSDs, in bytes."""
    bytes_total: int | None = None
    """Raw capacity of all OSDs, in bytes."""
    bytes_used: int | None = None
    """Raw space in use, all copies counted, in bytes."""
    data_bytes: int | None = None
    """Data stored, each object counted once, in bytes."""
    degraded_objects: int | None = None
    """Object copies that are missing."""
    degraded_total: int | None = None
    """All object copies; the base for degraded_objects."""
    misplaced_objects: int | None = None
    """Object copies that are intact but waiting to move."""
    misplaced_total: int | None = None
    """All object copies; the base for misplaced_objects."""
    num_objects: int | None = None
    """Objects stored in all pools."""
    num_pgs: int | None = None
    """Placement groups in all pools."""
    num_pools: int | None = None
    """Pools that exist."""
    pgs_by_state: list[CephPgStateCount] | None = None
    """How many placement groups are in each state."""
    read_bytes_sec: int | None = None
    """Client reads, in bytes per second; absent when idle."""
    read_op_per_sec: int | None = None
    """Client read operations per second; absent when idle."""
    recovering_bytes_per_sec: int | None = None
    """Recovery traffic, in bytes per second."""
    unfound_objects: int | None = None
    """Objects whose latest version is on no reachable OSD."""
    unfound_total: int | None = None
    """All objects; the base for unfound_objects."""
    write_bytes_sec: int | None = None
    """Client writes, in bytes per second; absent when idle."""
    write_op_per_sec: int | None = None
    """Client write operations per second; absent when idle."""
