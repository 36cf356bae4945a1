# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class MachineType(Model):
    """A row of the result of `nodes(node).capabilities.qemu.machines.get()`."""

    changes: str | None = None
    """What sets this Proxmox revision of the machine version apart."""
    id: str | None = None
    """Value for a VM's machine setting, such as pc-q35-9.0."""
    type: Literal["q35", "i440fx"] | str | None = None
    """Chipset family."""
    version: str | None = None
    """Version of the virtual hardware."""
