# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephMetadataOsd(Model):
    """`osd` in the result of `cluster.ceph.metadata.get()`."""

    back_addr: str | None = None
    """Address on the cluster network, for traffic between OSDs."""
    ceph_release: str | None = None
    """Code name of the Ceph release that the daemon runs, such as squid."""
    ceph_version: str | None = None
    """Ceph version that the daemon runs, with its build."""
    ceph_version_short: str | None = None
    """Ceph version that the daemon runs, as numbers only."""
    device_ids: str | None = None
    """Model and serial number of each of the OSD's disks, as comma-separated name=id pairs."""
    device_paths: str | None = None
    """Bus path of each of the OSD's disks, comma-separated."""
    devices: str | None = None
    """Kernel names of the OSD's disks, comma-separated."""
    front_addr: str | None = None
    """Address on the public network, for clients and monitors."""
    hostname: str | None = None
    """Node that the daemon runs on."""
    id: int | None = None
    """Number of the OSD."""
    mem_swap_kb: int | None = None
    """Swap space of the daemon's host, in KiB."""
    mem_total_kb: int | None = None
    """Memory of the daemon's host, in KiB."""
    osd_data: str | None = None
    """Directory on the node that holds the OSD's own files."""
    osd_objectstore: str | None = None
    """Storage back end of the OSD, normally bluestore."""
