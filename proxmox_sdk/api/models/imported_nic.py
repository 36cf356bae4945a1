# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ImportedNic(Model):
    """`net` in the result of `nodes(node).storage(storage).import_metadata.get()`."""

    macaddr: str | None = None
    model: str | None = None
