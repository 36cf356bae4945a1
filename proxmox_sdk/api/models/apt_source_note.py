# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AptSourceNote(Model):
    """`infos` in the result of `nodes(node).apt.repositories.get()`."""

    index: str | None = None
    """Position of the repository in its file, from 0."""
    kind: str | None = None
    """Sort of remark, such as warning or origin."""
    message: str | None = None
    """Text of the remark."""
    path: str | None = None
    """Where the file is on the node."""
    property: str | None = None
    """Setting that the remark is about."""
