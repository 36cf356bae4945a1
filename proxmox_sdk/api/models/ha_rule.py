# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class HaRule(Model):
    """The result of `cluster.ha.rules(rule).get()` and similar calls."""

    affinity: Literal["positive", "negative"] | str | None = None
    """For resource affinity: positive keeps the guests on one node, negative on different ones."""
    comment: str | None = None
    """Free-text note kept with the entry."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    disable: bool | None = None
    """Keep the rule but do not apply it."""
    errors: dict[str, list[str]] | None = None
    """Conflicts that keep the rule from being applied, by setting."""
    nodes: str | None = None
    """Nodes to run on, each with an optional priority, such as pve1:2,pve2:1; higher is
    preferred.
    """
    order: int | None = None
    """Position of the rule in the configuration."""
    resources: str | None = None
    """Guests that the rule covers, such as vm:100,ct:101; see `cluster.ha.resources.get()`."""
    rule: str | None = None
    """Name of the rule."""
    strict: bool | None = None
    """For node affinity: never use other nodes, even if that leaves the guests off."""
    type: Literal["node-affinity", "resource-affinity"] | str | None = None
    """Whether the rule ties guests to nodes or to each other."""
