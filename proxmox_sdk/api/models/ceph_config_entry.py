# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephConfigEntry(Model):
    """A row of the result of `nodes(node).ceph.cfg.db.get()`."""

    can_update_at_runtime: bool | None = None
    """Whether a change takes effect without a daemon restart."""
    level: str | None = None
    """Audience of the setting, from everyday (basic) to Ceph's developers (dev)."""
    mask: str | None = None
    """Further limit on where the setting applies, such as class:ssd; empty for none."""
    name: str | None = None
    """Name of the setting."""
    section: str | None = None
    """Whom the setting is for: global, a kind of daemon, or one daemon."""
    value: str | None = None
    """Value of the setting, as text."""
