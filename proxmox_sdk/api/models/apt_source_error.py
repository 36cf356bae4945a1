# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AptSourceError(Model):
    """`errors` in the result of `nodes(node).apt.repositories.get()`."""

    error: str | None = None
    """Why the file could not be read."""
    path: str | None = None
    """Where the file is on the node."""
