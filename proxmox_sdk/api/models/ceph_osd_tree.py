# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ceph_crush_node import CephCrushNode


class CephOsdTree(Model):
    """A row of the result of `nodes(node).ceph.osd.get()`."""

    flags: str | None = None
    """Cluster-wide OSD flags that are set, comma-separated."""
    root: CephCrushNode | None = None
    """Top of the CRUSH tree; follow children down through hosts to the OSDs."""
