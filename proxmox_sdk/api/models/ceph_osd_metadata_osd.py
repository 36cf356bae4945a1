# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephOsdMetadataOsd(Model):
    """`osd` in the result of `nodes(node).ceph.osd(osdid).metadata.get()`."""

    back_addr: str | None = None
    """Address on the cluster network, for traffic between OSDs."""
    encrypted: bool | None = None
    """Whether the OSD's data is encrypted on disk."""
    front_addr: str | None = None
    """Address on the public network, for clients and monitors."""
    hb_back_addr: str | None = None
    """Address for heartbeats on the cluster network."""
    hb_front_addr: str | None = None
    """Address for heartbeats on the public network."""
    hostname: str | None = None
    """Node that the daemon runs on."""
    id: int | None = None
    """Number of the OSD."""
    mem_usage: int | None = None
    """Memory that the daemon uses, in bytes; 0 while stopped."""
    osd_data: str | None = None
    """Directory on the node that holds the OSD's own files."""
    osd_objectstore: str | None = None
    """Storage back end of the OSD, normally bluestore."""
    pid: int | None = None
    """Process id of the daemon, while it runs."""
    version: str | None = None
    """Ceph version and release name that the daemon runs."""
