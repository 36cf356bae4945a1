# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Any, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .import_metadata_warning import ImportMetadataWarning
from .imported_nic import ImportedNic


class ImportMetadata(Model):
    """The result of `nodes(node).storage(storage).import_metadata.get()`."""

    create_args: Annotated[dict[str, Any] | None, Field(alias="create-args")] = None
    """Settings to pass to `nodes(node).qemu.post()`."""
    disks: dict[str, Any] | None = None
    """The source's disks by slot, such as scsi0, with the volumes to import from."""
    net: dict[str, ImportedNic] | None = None
    """The source's network cards by slot, such as net0."""
    source: str | None = None
    """Kind of system that the guest comes from."""
    type: Literal["vm"] | str | None = None
    """Kind of guest that the import makes."""
    warnings: list[ImportMetadataWarning] | None = None
    """Things known not to carry over cleanly."""
