# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NotificationFieldValue(Model):
    """A row of the result of `cluster.notifications.matcher_field_values.get()`."""

    comment: str | None = None
    """What the value stands for."""
    field: str | None = None
    """Field that can have this value."""
    value: str | None = None
    """Value to use in match-field."""
