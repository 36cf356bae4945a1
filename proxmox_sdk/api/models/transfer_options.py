# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class TransferOptions(Model):
    """`migration` in the result of `cluster.options.get()`."""

    network: str | None = None
    """Subnet that the data travels over, in CIDR form."""
    type: Literal["secure", "insecure"] | str | None = None
    """Whether the data goes through SSH (secure) or unencrypted."""
