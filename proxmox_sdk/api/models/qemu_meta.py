# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class QemuMeta(PropertyString):
    """The `meta` setting of `nodes(node).qemu(vmid).config.get()`, as keys and values."""

    creation_qemu: Annotated[str | None, Field(alias="creation-qemu")] = None
    """QEMU version that the VM was created under."""
    ctime: int | None = None
    """When the VM was created, in Unix seconds."""
