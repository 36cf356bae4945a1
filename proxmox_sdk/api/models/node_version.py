# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeVersion(Model):
    """The result of `nodes(node).version.get()`."""

    release: str | None = None
    """Major and minor release, such as 9.1."""
    repoid: str | None = None
    """Abbreviated commit that pve-manager was built from."""
    version: str | None = None
    """Exact version of pve-manager, such as 9.1.2."""
