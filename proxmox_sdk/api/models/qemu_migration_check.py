# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .mapped_resource import MappedResource
from .migration_disk import MigrationDisk
from .migration_obstacles import MigrationObstacles


class QemuMigrationCheck(Model):
    """The result of `nodes(node).qemu(vmid).migrate.get()`."""

    allowed_nodes: list[str] | None = None
    """Nodes that can take the VM."""
    dependent_ha_resources: Annotated[list[str] | None, Field(alias="dependent-ha-resources")] = (
        None
    )
    """HA resources that affinity rules would move along with the guest."""
    has_dbus_vmstate: Annotated[bool | None, Field(alias="has-dbus-vmstate")] = None
    """Whether this node can carry tracked connections through a migration."""
    local_disks: list[MigrationDisk] | None = None
    """Volumes on unshared storage."""
    local_resources: list[str] | None = None
    """Devices tied to this node, which stand in the way of a move."""
    mapped_resource_info: Annotated[
        dict[str, MappedResource] | None, Field(alias="mapped-resource-info")
    ] = None
    """The VM's mapped devices, and whether each can move live."""
    mapped_resources: Annotated[list[str] | None, Field(alias="mapped-resources")] = None
    """Names of the VM's mapped devices; superseded by mapped-resource-info."""
    not_allowed_nodes: dict[str, MigrationObstacles] | None = None
    """Reasons against a node, by node name."""
    running: bool | None = None
    """Whether the guest is running now."""
