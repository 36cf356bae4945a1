# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class TfaEntry(Model):
    """The result of `access.tfa(userid)(id).get()` and similar calls."""

    created: int | None = None
    """When the factor was enrolled, in Unix seconds."""
    description: str | None = None
    """Label that the user gave the factor."""
    enable: bool | None = None
    """Whether the factor is accepted at login."""
    id: str | None = None
    """Id of the second factor."""
    type: Literal["totp", "u2f", "webauthn", "recovery", "yubico"] | str | None = None
    """Kind of second factor."""
