# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class DirectoryMount(Model):
    """A row of the result of `nodes(node).disks.directory.get()`."""

    device: str | None = None
    """Partition that is mounted."""
    options: str | None = None
    """Flags that it is mounted with."""
    path: str | None = None
    """Where it is mounted."""
    type: str | None = None
    """File system on it."""
    unitfile: str | None = None
    """File of the systemd unit that mounts it."""
