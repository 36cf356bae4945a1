# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AptStandardRepository(Model):
    """`standard-repos` in the result of `nodes(node).apt.repositories.get()`."""

    handle: str | None = None
    """Value to give `nodes(node).apt.repositories.put()`."""
    name: str | None = None
    """Display name of the repository."""
    status: bool | None = None
    """Whether it is enabled; missing if it is not set up at all."""
