# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class UpdatedApiToken(Model):
    """The result of `access.users(userid).token(tokenid).put()`."""

    __secrets__ = ("value",)

    comment: str | None = None
    """Free-text note kept with the entry."""
    expire: int | None = None
    """When the token stops working, in Unix seconds; 0 for never."""
    full_tokenid: Annotated[str | None, Field(alias="full-tokenid")] = None
    """Id to authenticate with, as user@realm!name."""
    privsep: bool | None = None
    """Whether the token is limited to its own grants, within those of its user."""
    value: str | None = None
    """The token's secret; it cannot be read again later."""
