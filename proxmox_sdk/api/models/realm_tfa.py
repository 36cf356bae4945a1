# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class RealmTfa(PropertyString):
    """The `tfa` setting of `access.domains.post()`, as keys and values."""

    __grammar__ = Grammar(required=("type",))
    __secrets__ = ("key",)

    digits: int | None = None
    """OATH: length of a code."""
    id: str | None = None
    """Yubico: client id for the validation service."""
    key: str | None = None
    """Yubico: secret for the validation service."""
    step: int | None = None
    """OATH: seconds for which one code holds."""
    type: Literal["yubico", "oath"] | str | None = None
    """Kind of second factor: oath (TOTP) or yubico."""
    url: str | None = None
    """Yubico: address of your own validation server."""
