# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .corosync_link import CorosyncLink


class CorosyncTotem(Model):
    """The result of `cluster.config.totem.get()` and similar calls."""

    cluster_name: str | None = None
    """Name of the cluster."""
    config_version: int | None = None
    """Revision number of the corosync configuration."""
    interface: dict[str, CorosyncLink] | None = None
    """The corosync links, by number."""
    ip_version: str | None = None
    """Which IP versions host names are resolved to, and in what order."""
    link_mode: str | None = None
    """How links share traffic; passive uses one at a time."""
    secauth: str | None = None
    """Whether corosync traffic is authenticated and encrypted."""
    version: int | None = None
    """Version of the configuration format, always 2."""
