# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class WebhookEndpointSummary(Model):
    """A row of the result of `cluster.notifications.endpoints.webhook.get()`."""

    __secrets__ = ("body", "header", "secret", "url")

    body: str | None = None
    """Template for the request body, base64-encoded; may use {{ title }}, {{ message }} and {{
    secrets.NAME }}.
    """
    comment: str | None = None
    """Free-text note kept with the entry."""
    disable: bool | None = None
    """Whether the entry is switched off."""
    header: list[str] | None = None
    """Request headers, each as name=NAME,value=BASE64."""
    method: Literal["post", "put", "get"] | str | None = None
    """HTTP verb of the request."""
    name: str | None = None
    """Name of the target."""
    origin: Literal["user-created", "builtin", "modified-builtin"] | str | None = None
    """Whether the entry ships with Proxmox VE, was changed from that, or is a user's own."""
    secret: list[str] | None = None
    """Names of the stored secrets; their values are withheld."""
    url: str | None = None
    """Address to call; may use the same placeholders as the body."""
