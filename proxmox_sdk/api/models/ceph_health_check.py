# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ceph_health_message import CephHealthMessage


class CephHealthCheck(Model):
    """`checks` in the result of `cluster.ceph.status.get()` and similar calls."""

    detail: list[CephHealthMessage] | None = None
    """One message for each affected item."""
    muted: bool | None = None
    """Whether the problem is silenced and left out of the verdict."""
    severity: str | None = None
    """How serious the problem is: HEALTH_WARN or HEALTH_ERR."""
    summary: CephHealthMessage | None = None
    """The problem in one line."""
