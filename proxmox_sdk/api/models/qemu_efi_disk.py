# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, SizedPropertyString


class QemuEfiDisk(SizedPropertyString):
    """The `efidisk0` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="file", aliases={"volume": "file"})

    efitype: Literal["2m", "4m"] | str | None = None
    """Size of the variable store; Secure Boot needs 4m."""
    file: str | None = None
    """Volume id such as local-lvm:vm-100-disk-0, or STORAGE:GIB to create a disk."""
    format: Literal["raw", "qcow", "qed", "qcow2", "vmdk", "cloop"] | str | None = None
    """Image format of the volume."""
    import_from: Annotated[str | None, Field(alias="import-from")] = None
    """Volume id or path of an image to copy into a new disk; give the disk as STORAGE:0."""
    ms_cert: Annotated[
        Literal["2011", "2023", "2023w", "2023k"] | str | None, Field(alias="ms-cert")
    ] = None
    """Records which generation of Microsoft's Secure Boot certificates is enrolled."""
    pre_enrolled_keys: Annotated[bool | None, Field(alias="pre-enrolled-keys")] = None
    """Create the store with Microsoft's and distributions' keys, which turns Secure Boot on."""
    size: str | None = None
    """Size on record, such as 32G; editing it resizes nothing (see
    `nodes(node).qemu(vmid).resize.put()`).
    """
