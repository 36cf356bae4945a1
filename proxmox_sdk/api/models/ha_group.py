# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class HaGroup(Model):
    """The result of `cluster.ha.groups(group).get()` and similar calls."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    group: str | None = None
    """Name of the HA group."""
    nodes: str | None = None
    """Nodes to run on, each with an optional priority, such as pve1:2,pve2:1; higher is
    preferred.
    """
    nofailback: bool | None = None
    """Leave guests where they are when a node of higher priority returns."""
    restricted: bool | None = None
    """Never run the guests outside the group; they stay off if none of its nodes is up."""
    type: Literal["group"] | str | None = None
    """Always group."""
