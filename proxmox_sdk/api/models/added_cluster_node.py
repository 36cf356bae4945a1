# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AddedClusterNode(Model):
    """The result of `cluster.config.nodes(node).post()`."""

    __secrets__ = ("corosync_authkey",)

    corosync_authkey: str | None = None
    """Secret key that the members share."""
    corosync_conf: str | None = None
    """Text of the new corosync.conf."""
    warnings: list[str] | None = None
    """Problems that did not stop the node from being added."""
