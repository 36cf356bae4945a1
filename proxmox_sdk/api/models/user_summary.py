# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .api_token_summary import ApiTokenSummary


class UserSummary(Model):
    """A row of the result of `access.users.get()`."""

    __secrets__ = ("keys",)

    comment: str | None = None
    """Free-text note kept with the entry."""
    email: str | None = None
    """The user's email address, which notifications to the user go to."""
    enable: bool | None = None
    """Whether the user may log in and use their API tokens."""
    expire: int | None = None
    """When the account stops working, in Unix seconds; 0 for never."""
    firstname: str | None = None
    """The user's given name."""
    groups: str | None = None
    """Groups that the user belongs to; see `access.groups.get()`."""
    keys: str | None = None
    """YubiKey ids or OATH secrets, for a realm that enforces a second factor."""
    lastname: str | None = None
    """The user's family name."""
    realm_type: Annotated[str | None, Field(alias="realm-type")] = None
    """Kind of realm that the user logs in through."""
    tfa_locked_until: Annotated[int | None, Field(alias="tfa-locked-until")] = None
    """End of a second-factor lockout, in Unix seconds."""
    tokens: list[ApiTokenSummary] | None = None
    """The user's API tokens, without secrets."""
    totp_locked: Annotated[bool | None, Field(alias="totp-locked")] = None
    """Whether too many wrong codes have blocked TOTP for the user."""
    userid: str | None = None
    """The user, as name@realm."""
