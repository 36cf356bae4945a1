# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ceph_metadata_mds import CephMetadataMds
from .ceph_metadata_mon import CephMetadataMon
from .ceph_metadata_node import CephMetadataNode
from .ceph_metadata_osd import CephMetadataOsd


class CephMetadata(Model):
    """The result of `cluster.ceph.metadata.get()`."""

    mds: dict[str, CephMetadataMds] | None = None
    """Metadata servers, by name@node."""
    mgr: dict[str, CephMetadataMds] | None = None
    """Managers, by name@node."""
    mon: dict[str, CephMetadataMon] | None = None
    """Monitors, by name@node."""
    node: dict[str, CephMetadataNode] | None = None
    """Installed Ceph build, by node name."""
    osd: list[CephMetadataOsd] | None = None
    """One entry for each OSD."""
