# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephAutoscaleStatus(Model):
    """`autoscale_status` in the result of `nodes(node).ceph.pool.get()` and similar calls."""

    actual_capacity_ratio: float | None = None
    """Fraction of the raw capacity that the pool's present data takes."""
    actual_raw_used: float | None = None
    """Raw space that the pool's present data takes, in bytes."""
    bias: float | None = None
    """Factor by which the autoscaler scales the pool's share of placement groups."""
    bulk: bool | None = None
    """Whether the pool is expected to be large, and so gets its placement groups up front."""
    capacity_ratio: float | None = None
    """Fraction of the raw capacity that the autoscaler plans for, targets included."""
    crush_root_id: int | None = None
    """Number of the CRUSH subtree that the pool lives in."""
    effective_target_ratio: float | None = None
    """The pool's target ratio after weighing it against the other pools' targets."""
    logical_used: float | None = None
    """Data stored in the pool, each object counted once, in bytes."""
    pg_autoscale_mode: str | None = None
    """Whether Ceph adjusts pg_num itself, only warns about it, or leaves it alone."""
    pg_num_final: int | None = None
    """Number of placement groups that the autoscaler aims for."""
    pg_num_ideal: int | None = None
    """Number of placement groups that the autoscaler computed, before rounding."""
    pg_num_target: int | None = None
    """Number of placement groups that the pool is set to."""
    pool_id: int | None = None
    """Number of the pool."""
    pool_name: str | None = None
    """Name of the pool."""
    raw_used: float | None = None
    """Raw space that the autoscaler plans for, targets included, in bytes."""
    raw_used_rate: float | None = None
    """Raw bytes needed for each byte stored, such as 3 for three copies."""
    subtree_capacity: int | None = None
    """Raw capacity of the OSDs that the pool can use, in bytes."""
    target_bytes: int | None = None
    """Data that the pool is expected to hold, in bytes; 0 if not set."""
    target_ratio: float | None = None
    """Share of the capacity that the pool is expected to take; 0 if not set."""
    would_adjust: bool | None = None
    """Whether the autoscaler wants a different number of placement groups."""
