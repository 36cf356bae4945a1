# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .blocking_ha_resource import BlockingHaResource


class HaRelocation(Model):
    """The result of `cluster.ha.resources(sid).relocate.post()`."""

    blocking_resources: Annotated[
        list[BlockingHaResource] | None, Field(alias="blocking-resources")
    ] = None
    """Guests whose affinity rules stand in the way of the move."""
    comigrated_resources: Annotated[list[str] | None, Field(alias="comigrated-resources")] = None
    """Guests that move along, because a rule keeps them together."""
    requested_node: Annotated[str | None, Field(alias="requested-node")] = None
    """Node that the guest was asked to move to."""
    sid: str | None = None
    """The guest, as vm:100 or ct:101."""
