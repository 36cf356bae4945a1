# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class WebhookEndpoint(Model):
    """The result of `cluster.notifications.endpoints.webhook(name).get()`."""

    __secrets__ = ("body", "header", "secret", "url")

    body: str | None = None
    """Template for the request body, base64-encoded; may use {{ title }}, {{ message }} and {{
    secrets.NAME }}.
    """
    comment: str | None = None
    """Free-text note kept with the entry."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    disable: bool | None = None
    """Whether the entry is switched off."""
    header: list[str] | None = None
    """Request headers, each as name=NAME,value=BASE64."""
    method: Literal["post", "put", "get"] | str | None = None
    """HTTP verb of the request."""
    name: str | None = None
    """Name of the target."""
    secret: list[str] | None = None
    """Names of the stored secrets; their values are withheld."""
    url: str | None = None
    """Address to call; may use the same placeholders as the body."""
