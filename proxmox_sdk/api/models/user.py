# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .api_token import ApiToken


class User(Model):
    """The result of `access.users(userid).get()`."""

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
    groups: list[str] | None = None
    """Groups that the user belongs to; see `access.groups.get()`."""
    keys: str | None = None
    """YubiKey ids or OATH secrets, for a realm that enforces a second factor."""
    lastname: str | None = None
    """The user's family name."""
    tokens: dict[str, ApiToken] | None = None
    """The user's API tokens, without secrets."""
