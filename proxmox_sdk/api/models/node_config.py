# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import IndexedModel

from .location import Location
from .node_acme import NodeAcme
from .node_acme_domain import NodeAcmeDomain
from .node_wake_on_lan import NodeWakeOnLan


class NodeConfig(IndexedModel):
    """The result of `nodes(node).config.get()`."""

    acme: NodeAcme | None = None
    """ACME account for the node's certificate, and domains to validate over HTTP."""
    acmedomain: Annotated[dict[int, NodeAcmeDomain], Field(alias="acmedomain[n]")] = Field(
        default_factory=dict
    )
    """Domains for the node's certificate, each with its own way of validation."""
    ballooning_target: Annotated[int | None, Field(alias="ballooning-target")] = None
    """Percentage of the node's memory that automatic ballooning aims to keep in use."""
    description: str | None = None
    """Notes shown on the node's page in the web interface."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    location: Location | None = None
    """Where the node stands, if not where the datacenter's setting says."""
    startall_onboot_delay: Annotated[int | None, Field(alias="startall-onboot-delay")] = None
    """Seconds to wait after boot before guests start automatically."""
    wakeonlan: NodeWakeOnLan | None = None
    """How other nodes can wake this one."""
