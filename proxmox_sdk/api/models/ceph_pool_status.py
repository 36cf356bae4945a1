# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Any, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .ceph_autoscale_status import CephAutoscaleStatus


class CephPoolStatus(Model):
    """The result of `nodes(node).ceph.pool(name).status.get()`."""

    application: Literal["rbd", "cephfs", "rgw"] | str | None = None
    """What uses the pool; the server leaves it out, so read application_list."""
    application_list: list[str] | None = None
    """Applications enabled on the pool, such as rbd; needs verbose."""
    autoscale_status: CephAutoscaleStatus | None = None
    """The autoscaler's figures for the pool, as Ceph reports them."""
    crush_rule: str | None = None
    """Name of the pool's CRUSH rule."""
    fast_read: bool | None = None
    """Whether erasure-coded reads ask for all chunks and use the first to arrive."""
    hashpspool: bool | None = None
    """Whether the pool's number is mixed into placement, so that pools spread differently."""
    id: int | None = None
    """Number of the pool."""
    min_size: int | None = None
    """Copies that must be available for I/O to go on."""
    name: str | None = None
    """Name of the pool."""
    nodeep_scrub: Annotated[bool | None, Field(alias="nodeep-scrub")] = None
    """Whether deep scrubs skip the pool."""
    nodelete: bool | None = None
    """Whether the pool is protected from deletion."""
    nopgchange: bool | None = None
    """Whether pg_num is locked."""
    noscrub: bool | None = None
    """Whether regular scrubs skip the pool."""
    nosizechange: bool | None = None
    """Whether size and min_size are locked."""
    pg_autoscale_mode: Literal["on", "off", "warn"] | str | None = None
    """Whether Ceph adjusts pg_num itself, only warns about it, or leaves it alone."""
    pg_num: int | None = None
    """How many placement groups the pool's data is spread over."""
    pg_num_min: int | None = None
    """Fewest placement groups that the autoscaler may shrink the pool to."""
    pgp_num: int | None = None
    """Placement groups that count for data placement; follows pg_num."""
    size: int | None = None
    """Copies kept of each object."""
    statistics: dict[str, Any] | None = None
    """Space and object counts from Ceph; needs verbose."""
    target_size: str | None = None
    """Data that the pool is expected to hold, in bytes."""
    target_size_ratio: float | None = None
    """Expected share of the capacity, relative to other pools' ratios."""
    use_gmt_hitset: bool | None = None
    """Whether cache-tier access records are stamped in GMT."""
    write_fadvise_dontneed: bool | None = None
    """Whether written data is marked as not worth caching."""
