# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Any, Literal

from proxmox_sdk.core.model import Model


class UserTfaTypes(Model):
    """The result of `access.users(userid).tfa.get()`."""

    realm: Literal["oath", "yubico"] | str | None = None
    """Kind of second factor that the realm enforces."""
    types: list[Literal["totp", "u2f", "yubico", "webauthn", "recovery"] | str] | None = None
    """Kinds of second factor that the user has enrolled."""
    user: Any | None = None
    """Kind of second factor that the user has; a list when multiple is set."""
