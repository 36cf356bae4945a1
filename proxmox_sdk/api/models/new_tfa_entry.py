# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NewTfaEntry(Model):
    """The result of `access.tfa(userid).post()`."""

    __secrets__ = ("challenge", "recovery")

    challenge: str | None = None
    """What the security key must sign to complete enrolment."""
    id: str | None = None
    """Id of the second factor."""
    recovery: list[str] | None = None
    """Single-use recovery codes; they cannot be read again later."""
