# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class WebauthnOptions(Model):
    """`webauthn` in the result of `cluster.options.get()`."""

    allow_subdomains: Annotated[bool | None, Field(alias="allow-subdomains")] = None
    """Also accept logins at subdomains of the origin."""
    id: str | None = None
    """Bare domain name that keys are bound to; changing it invalidates every enrolled key."""
    origin: str | None = None
    """URL at which users open the web interface."""
    rp: str | None = None
    """Site name shown to users; a change can invalidate enrolled keys."""
