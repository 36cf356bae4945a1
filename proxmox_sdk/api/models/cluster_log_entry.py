# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ClusterLogEntry(Model):
    """A row of the result of `cluster.log.get()`."""

    id: str | None = None
    """Key of the entry, made of uid and node."""
    msg: str | None = None
    """What happened."""
    node: str | None = None
    """Node that logged the entry."""
    pid: int | None = None
    """Id of the process that logged it."""
    pri: int | None = None
    """Syslog severity, where lower is worse: 3 error, 4 warning, 6 info."""
    tag: str | None = None
    """Program that logged it, such as pvedaemon."""
    time: int | None = None
    """When it happened, in Unix seconds."""
    uid: int | None = None
    """Serial number of the entry on its node."""
    user: str | None = None
    """User that the entry is logged under."""
