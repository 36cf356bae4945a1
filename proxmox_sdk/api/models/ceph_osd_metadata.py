# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ceph_osd_metadata_device import CephOsdMetadataDevice
from .ceph_osd_metadata_osd import CephOsdMetadataOsd


class CephOsdMetadata(Model):
    """The result of `nodes(node).ceph.osd(osdid).metadata.get()`."""

    devices: list[CephOsdMetadataDevice] | None = None
    """Block devices that the OSD uses."""
    osd: CephOsdMetadataOsd | None = None
    """Facts about the daemon."""
