# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class GotifyEndpointSummary(Model):
    """A row of the result of `cluster.notifications.endpoints.gotify.get()`."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    disable: bool | None = None
    """Whether the entry is switched off."""
    name: str | None = None
    """Name of the target."""
    origin: Literal["user-created", "builtin", "modified-builtin"] | str | None = None
    """Whether the entry ships with Proxmox VE, was changed from that, or is a user's own."""
    server: str | None = None
    """Base URL of the Gotify server."""
