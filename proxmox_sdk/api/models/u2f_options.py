# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class U2fOptions(Model):
    """`u2f` in the result of `cluster.options.get()`."""

    appid: str | None = None
    """Application id to use in place of the origin."""
    origin: str | None = None
    """URL at which users open the web interface."""
