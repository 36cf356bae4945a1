# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeStatusCurrentKernel(Model):
    """`current-kernel` in the result of `nodes(node).status.get()`."""

    machine: str | None = None
    """Processor architecture, such as x86_64."""
    release: str | None = None
    """Kernel version, as uname -r prints it."""
    sysname: str | None = None
    """Name of the operating system kernel."""
    version: str | None = None
    """Build number and date of the kernel."""
