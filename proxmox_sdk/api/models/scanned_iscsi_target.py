# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ScannedIscsiTarget(Model):
    """A row of the result of `nodes(node).scan.iscsi.get()`."""

    portal: str | None = None
    """Address and port at which the target is reached."""
    target: str | None = None
    """IQN of the target."""
