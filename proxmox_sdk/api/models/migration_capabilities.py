# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class MigrationCapabilities(Model):
    """The result of `nodes(node).capabilities.qemu.migration.get()`."""

    dbus_vmstate: Annotated[bool | None, Field(alias="dbus-vmstate")] = None
    """Whether the node can carry tracked connections through a live migration."""
    has_dbus_vmstate: Annotated[bool | None, Field(alias="has-dbus-vmstate")] = None
    """Whether the node can carry tracked connections through a live migration."""
