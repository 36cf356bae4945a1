# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuAgent(PropertyString):
    """The `agent` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(
        default_key="enabled",
        aliases={"freeze-fs-on-backup": "freeze-fs", "guest-fsfreeze": "freeze-fs"},
    )

    enabled: bool | None = None
    """Give the VM an agent channel and use it."""
    freeze_fs: Annotated[bool | None, Field(alias="freeze-fs")] = None
    """Freeze the guest's filesystems while a backup, snapshot, clone or replication is taken."""
    fstrim_cloned_disks: bool | None = None
    """Trim the guest's filesystems after a disk move or migration."""
    type: Literal["virtio", "isa"] | str | None = None
    """Kind of port that the agent is reached through."""
