# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class NotificationTarget(Model):
    """A row of the result of `cluster.notifications.targets.get()`."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    disable: bool | None = None
    """Whether the entry is switched off."""
    name: str | None = None
    """Name of the target."""
    origin: Literal["user-created", "builtin", "modified-builtin"] | str | None = None
    """Whether the entry ships with Proxmox VE, was changed from that, or is a user's own."""
    type: Literal["sendmail", "gotify", "smtp", "webhook"] | str | None = None
    """Kind of target."""
