# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ApiTokenSummary(Model):
    """A row of the result of `access.users(userid).token.get()` and similar calls."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    expire: int | None = None
    """When the token stops working, in Unix seconds; 0 for never."""
    privsep: bool | None = None
    """Whether the token is limited to its own grants, within those of its user."""
    tokenid: str | None = None
    """Name of the token, without its user."""
