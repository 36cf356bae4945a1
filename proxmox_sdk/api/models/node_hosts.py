# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeHosts(Model):
    """The result of `nodes(node).hosts.get()`."""

    data: str | None = None
    """Text of the file."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
