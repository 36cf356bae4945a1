# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ScannedPbsDatastore(Model):
    """A row of the result of `nodes(node).scan.pbs.get()`."""

    comment: str | None = None
    """The backup server's note on the datastore."""
    store: str | None = None
    """Name of the datastore."""
