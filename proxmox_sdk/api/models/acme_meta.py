# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AcmeMeta(Model):
    """The result of `cluster.acme.meta.get()`."""

    caaIdentities: list[str] | None = None
    """Domain names that stand for this authority in CAA records."""
    externalAccountRequired: bool | None = None
    """Whether registering needs eab-kid and eab-hmac-key."""
    profiles: dict[str, str] | None = None
    """Certificate profiles that the authority offers, by name."""
    termsOfService: str | None = None
    """URL of the terms to accept when registering."""
    website: str | None = None
    """The authority's home page."""
