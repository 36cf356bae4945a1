# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class HaStatusEntry(Model):
    """A row of the result of `cluster.ha.status.current.get()`."""

    armed_state: Annotated[
        Literal["armed", "standby", "disarming", "disarmed"] | str | None,
        Field(alias="armed-state"),
    ] = None
    """Whether fencing is in force; on the fencing entry."""
    auto_rebalance: Annotated[bool | None, Field(alias="auto-rebalance")] = None
    """Whether automatic load balancing may migrate the guest."""
    comment: str | None = None
    """Free-text note kept with the entry."""
    crm_state: str | None = None
    """The guest's state in the cluster manager's books."""
    failback: bool | None = None
    """Whether the guest returns to a higher-ranked node that becomes available."""
    group: str | None = None
    """Name of the HA group."""
    id: str | None = None
    """Key of the entry, such as quorum, master, lrm:pve1 or service:vm:100."""
    max_relocate: int | None = None
    """How many other nodes are tried when the guest will not start."""
    max_restart: int | None = None
    """How often a failed start is retried on the same node."""
    node: str | None = None
    """Node that the entry is about, or that the guest is on."""
    quorate: bool | None = None
    """Whether the cluster has quorum; on the quorum entry."""
    request_state: str | None = None
    """State that HA was asked to keep the guest in."""
    resource_mode: Literal["freeze", "ignore"] | str | None = None
    """How guests are treated while HA is disarmed."""
    sid: str | None = None
    """The guest, as vm:100 or ct:101."""
    state: str | None = None
    """What the guest is doing, such as started, migrate or error."""
    status: str | None = None
    """One line on the entry's condition, meant for people."""
    timestamp: int | None = None
    """When the manager or the node's agent last reported, in Unix seconds."""
    type: Literal["quorum", "master", "lrm", "service", "fencing"] | str | None = None
    """What the entry describes; lrm is a node's agent and service is a guest."""
