# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Any

from proxmox_sdk.core.model import Model

from .ceph_standby_manager import CephStandbyManager


class CephMgrMap(Model):
    """`mgrmap` in the result of `cluster.ceph.status.get()` and similar calls."""

    active_addr: str | None = None
    """Address of the active manager."""
    active_addrs: dict[str, Any] | None = None
    """Addresses of the active manager, one for each protocol version."""
    active_change: str | None = None
    """When the active manager last changed, as text."""
    active_clients: list[Any] | None = None
    """Connections that the active manager's modules hold to the cluster."""
    active_gid: int | None = None
    """Ceph's id for the active manager's running instance."""
    active_mgr_features: int | None = None
    """Bit mask of the features that the active manager supports."""
    active_name: str | None = None
    """Name of the active manager."""
    always_on_modules: dict[str, list[str]] | None = None
    """Manager modules that run without being turned on, by Ceph release."""
    available: bool | None = None
    """Whether an active manager is ready."""
    available_modules: list[Any] | None = None
    """Modules that the manager has installed, with their options."""
    epoch: int | None = None
    """Version of this map; rises with each change."""
    last_failure_osd_epoch: int | None = None
    """Version of the OSD map when a manager was last replaced."""
    modules: list[str] | None = None
    """Manager modules that are turned on."""
    services: dict[str, str] | None = None
    """URLs that manager modules serve, by module."""
    standbys: list[CephStandbyManager] | None = None
    """Managers ready to take over."""
