# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ImportedNic(Model):
    """`net` in the result of `nodes(node).storage(storage).import_metadata.get()`."""

    macaddr: str | None = None
    """MAC address that the card had."""
    model: str | None = None
    """Kind of card, such as vmxnet3 or e1000."""
