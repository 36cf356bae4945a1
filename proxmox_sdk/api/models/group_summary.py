# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class GroupSummary(Model):
    """A row of the result of `access.groups.get()`."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    groupid: str | None = None
    """Name of the group."""
    users: str | None = None
    """Users in the group."""
