# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .blocking_ha_resource import BlockingHaResource


class MigrationObstacles(Model):
    """`not_allowed_nodes` in the result of `nodes(node).qemu(vmid).migrate.get()` and similar
    calls.
    """

    blocking_ha_resources: Annotated[
        list[BlockingHaResource] | None, Field(alias="blocking-ha-resources")
    ] = None
    """HA resources whose rules keep the guest off the node."""
    unavailable_resources: Annotated[list[str] | None, Field(alias="unavailable-resources")] = None
    """Mapped devices that the VM uses and the node lacks."""
    unavailable_storages: list[str] | None = None
    """Storages that the VM uses and the node lacks."""
