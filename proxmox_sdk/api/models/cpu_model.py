# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CpuModel(Model):
    """A row of the result of `nodes(node).capabilities.qemu.cpu.get()`."""

    abstract: bool | None = None
    """Whether this is a generic level such as x86-64-v3, which custom models cannot be based on."""
    custom: bool | None = None
    """Whether the model was defined in this cluster."""
    name: str | None = None
    """Value for a VM's cpu setting; custom models start with custom-."""
    vendor: str | None = None
    """CPU maker that the guest sees."""
