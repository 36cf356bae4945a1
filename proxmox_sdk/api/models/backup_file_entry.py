# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class BackupFileEntry(Model):
    """A row of the result of `nodes(node).storage(storage).file_restore.list.get()`."""

    filepath: str | None = None
    """The entry's path in base64, to list or download it by."""
    leaf: bool | None = None
    """Whether there is nothing below the entry to list."""
    mtime: int | None = None
    """When it was last changed, in Unix seconds."""
    size: int | None = None
    """Size, in bytes."""
    text: str | None = None
    """Name of the entry."""
    type: str | None = None
    """Kind of entry, such as f for a file, d for a directory or v for a virtual level."""
