# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class CephCrushNode(Model):
    """`root` in the result of `nodes(node).ceph.osd.get()`."""

    apply_latency_ms: float | None = None
    """Time that the OSD takes to apply a write, in milliseconds."""
    blfsdev: str | None = None
    """Device that holds the OSD's data."""
    bytes_used: int | None = None
    """Space in use on the OSD, in bytes."""
    ceph_version: str | None = None
    """Ceph version that the daemon runs, with its build."""
    ceph_version_short: str | None = None
    """Ceph version that the daemon runs, as numbers only."""
    children: list["CephCrushNode"] | None = None
    """Buckets or OSDs directly below this one."""
    commit_latency_ms: float | None = None
    """Time that the OSD takes to make a write durable, in milliseconds."""
    crush_weight: float | None = None
    """Share of the data that CRUSH gives it; by custom its size in TiB."""
    dbdev: str | None = None
    """Separate device for the OSD's metadata database, if any."""
    device_class: str | None = None
    """Class that CRUSH rules select the OSD by, such as hdd or ssd."""
    host: str | None = None
    """Node that the daemon runs on."""
    id: int | None = None
    """Number of the OSD; negative for a bucket such as a host."""
    in_: Annotated[bool | None, Field(alias="in")] = None
    """Whether data is placed on the OSD."""
    leaf: bool | None = None
    """Whether the entry is an OSD rather than a bucket."""
    name: str | None = None
    """Name in the CRUSH map, such as osd.3 or a node's name."""
    osdtype: str | None = None
    """Storage back end of the OSD, normally bluestore."""
    percent_used: float | None = None
    """How full the OSD is, from 0 to 100."""
    pgs: int | None = None
    """Placement groups on the OSD."""
    reweight: float | None = None
    """Correction to the OSD's weight, from 0 to 1; 0 while it is out."""
    status: str | None = None
    """Whether the OSD is up or down."""
    total_space: int | None = None
    """Capacity of the OSD, in bytes."""
    type: str | None = None
    """Level in the tree, such as root, host or osd."""
    version: str | None = None
    """Ceph version installed on the host."""
    waldev: str | None = None
    """Separate device for the OSD's write-ahead log, if any."""
