# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .tfa_entry import TfaEntry


class UserTfaSummary(Model):
    """A row of the result of `access.tfa.get()`."""

    entries: list[TfaEntry] | None = None
    """The user's second factors."""
    tfa_locked_until: Annotated[int | None, Field(alias="tfa-locked-until")] = None
    """End of a second-factor lockout, in Unix seconds."""
    totp_locked: Annotated[bool | None, Field(alias="totp-locked")] = None
    """Whether too many wrong codes have blocked TOTP for the user."""
    userid: str | None = None
    """The user, as name@realm."""
