# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .lvm_volume_group import LvmVolumeGroup


class LvmTree(Model):
    """The result of `nodes(node).disks.lvm.get()`."""

    children: list[LvmVolumeGroup] | None = None
    """The volume groups; within a group, its physical volumes."""
    leaf: bool | None = None
    """Whether the entry has nothing below it."""
