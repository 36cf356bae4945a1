# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class IndexEntry(Model):
    """A row of the result of `access.get()` and similar calls."""

    cmd: str | None = None
    """Name of a path below this one."""
    id: str | None = None
    """Name of an entry below this path."""
    method: str | None = None
    """Name of an entry below this path."""
    name: str | None = None
    """Name of the guest."""
    subdir: str | None = None
    """Name of an entry below this path."""
    type: str | None = None
    """Chipset family."""
