# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class NodeStatusBootInfo(Model):
    """`boot-info` in the result of `nodes(node).status.get()`."""

    mode: Literal["efi", "legacy-bios"] | str | None = None
    """Kind of firmware that booted the node."""
    secureboot: bool | None = None
    """Whether Secure Boot is on."""
