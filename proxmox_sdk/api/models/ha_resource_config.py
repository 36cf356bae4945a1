# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class HaResourceConfig(Model):
    """The result of `cluster.ha.resources(sid).get()`."""

    auto_rebalance: Annotated[bool | None, Field(alias="auto-rebalance")] = None
    """Let automatic load balancing migrate this guest."""
    comment: str | None = None
    """Free-text note kept with the entry."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    failback: bool | None = None
    """Move the guest back when a node that its rule ranks higher becomes available."""
    group: str | None = None
    """Name of the HA group."""
    max_relocate: int | None = None
    """How many other nodes to try when the guest will not start."""
    max_restart: int | None = None
    """How often to retry a failed start on the same node."""
    sid: str | None = None
    """The guest, as vm:100 or ct:101."""
    state: Literal["started", "stopped", "enabled", "disabled", "ignored"] | str | None = None
    """What HA maintains: started (or enabled); stopped, still moved off a failed node; disabled,
    off and never moved; ignored, left alone.
    """
    type: str | None = None
    """Whether the guest is a VM or a container."""
