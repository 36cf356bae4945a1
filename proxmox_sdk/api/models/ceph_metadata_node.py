# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ceph_metadata_node_version import CephMetadataNodeVersion


class CephMetadataNode(Model):
    """`node` in the result of `cluster.ceph.metadata.get()`."""

    buildcommit: str | None = None
    """Commit that the installed Ceph was built from."""
    version: CephMetadataNodeVersion | None = None
    """Ceph version installed on the node; running daemons may be older."""
