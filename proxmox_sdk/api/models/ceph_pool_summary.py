# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model

from .ceph_autoscale_status import CephAutoscaleStatus


class CephPoolSummary(Model):
    """A row of the result of `nodes(node).ceph.pool.get()`."""

    application_metadata: dict[str, dict[str, str]] | None = None
    """Applications enabled on the pool, such as rbd, with their settings."""
    autoscale_status: CephAutoscaleStatus | None = None
    """The autoscaler's figures for the pool, as Ceph reports them."""
    bytes_used: int | None = None
    """Raw space that the pool takes, all copies counted, in bytes."""
    crush_rule: int | None = None
    """Number of the pool's CRUSH rule."""
    crush_rule_name: str | None = None
    """Name of the pool's CRUSH rule."""
    min_size: int | None = None
    """Copies that must be available for I/O to go on; 1 risks data loss."""
    percent_used: float | None = None
    """How full the pool is, as a fraction from 0 to 1 despite the name."""
    pg_autoscale_mode: str | None = None
    """Whether Ceph adjusts pg_num itself, only warns about it, or leaves it alone."""
    pg_num: int | None = None
    """How many placement groups the pool's data is spread over."""
    pg_num_final: int | None = None
    """Number of placement groups that the autoscaler aims for."""
    pg_num_min: int | None = None
    """Fewest placement groups that the autoscaler may shrink the pool to."""
    pool: int | None = None
    """Number of the pool."""
    pool_name: str | None = None
    """Name of the pool."""
    size: int | None = None
    """Copies kept of each object."""
    target_size: int | None = None
    """Data that the pool is expected to hold, in bytes."""
    target_size_ratio: float | None = None
    """Expected share of the capacity, relative to other pools' ratios, as a hint for the
    autoscaler; overrides target_size.
    """
    type: Literal["replicated", "erasure", "unknown"] | str | None = None
    """Whether the pool keeps whole copies or erasure-coded chunks."""
