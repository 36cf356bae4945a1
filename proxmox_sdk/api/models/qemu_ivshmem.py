# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuIvshmem(PropertyString):
    """The `ivshmem` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(required=("size",))

    name: str | None = None
    """Name by which VMs share the region; the VM's id if omitted."""
    size: int | None = None
    """Size of the region, in MiB."""
