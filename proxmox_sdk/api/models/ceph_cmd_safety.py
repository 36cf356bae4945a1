# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephCmdSafety(Model):
    """The result of `nodes(node).ceph.cmd_safety.get()`."""

    safe: bool | None = None
    """Whether Ceph sees no risk in the action right now."""
    status: str | None = None
    """Ceph's explanation, if it gave one."""
