# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class WebauthnSetting(PropertyString):
    """The `webauthn` setting of `cluster.options.put()`, as keys and values."""

    allow_subdomains: Annotated[bool | None, Field(alias="allow-subdomains")] = None
    """Also accept logins at subdomains of the origin."""
    id: str | None = None
    """Bare domain name that keys are bound to; changing it invalidates every enrolled key."""
    origin: str | None = None
    """HTTPS URL at which users open the web interface; a change can invalidate enrolled keys."""
    rp: str | None = None
    """Site name shown to users; a change can invalidate enrolled keys."""
