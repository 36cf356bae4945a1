# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class NodeSubscription(Model):
    """The result of `nodes(node).subscription.get()`."""

    __secrets__ = ("key", "serverid", "signature")

    checktime: int | None = None
    """When the key was last checked, in Unix seconds."""
    key: str | None = None
    """The node's key; withheld from callers with too few rights."""
    level: str | None = None
    """Plan: c for Community, b Basic, s Standard, p Premium."""
    message: str | None = None
    """Explanation of the status."""
    nextduedate: str | None = None
    """Date on which the subscription must be renewed."""
    productname: str | None = None
    """Name of the plan."""
    regdate: str | None = None
    """Date on which the subscription was registered."""
    serverid: str | None = None
    """Id by which Proxmox's shop knows this node."""
    signature: str | None = None
    """Proof that validates an offline key."""
    sockets: int | None = None
    """Number of physical processors in the node."""
    status: Literal["new", "notfound", "active", "invalid", "expired", "suspended"] | str | None = (
        None
    )
    """Whether the subscription is valid; notfound means that there is no key."""
    url: str | None = None
    """Where subscriptions are sold."""
