# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class BackupVerification(Model):
    """`verification` in the result of `nodes(node).storage(storage).content.get()`."""

    state: str | None = None
    """Whether the check passed: ok or failed."""
    upid: str | None = None
    """Task on the backup server that did the check."""
