"""Where the HA manager keeps a running guest: by its group in PVE 8, and by rules from PVE 9."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning.values import words

if TYPE_CHECKING:
    from proxmox_sdk.models import HaGroup, HaResource, HaResourceConfig, HaRule


@dataclass(frozen=True)
class Affinity:
    """`source` names the group or rule, and `nodes` has the priority of each of its nodes."""

    source: str
    nodes: dict[str, int]
    strict: bool
    fails_back: bool

    def moves_on_to(self, node: str, available: Collection[str]) -> list[str]:
        """The nodes that HA would take the guest to from `node`, or none if it may stay."""
        others = {} if self.strict else dict.fromkeys(available, -1)
        ranks = others | {name: rank for name, rank in self.nodes.items() if name in available}
        if node in ranks and not self.fails_back:
            return []
        top = max(ranks.values(), default=0)
        best = sorted(name for name, rank in ranks.items() if rank == top)
        return [] if node in best else best


def is_managed(guest: GuestInfo) -> bool:
    return guest.ha_state not in (None, "ignored")


def kept_together(sid: str, rules: Sequence[HaRule]) -> set[str]:
    """The guest, and those that HA moves along with it. Rules that overlap act as one."""
    groups = [set(words(each.resources)) for each in _in_force(rules) if _binds(each)]
    together = {sid}
    while joined := [group for group in groups if group & together and group - together]:
        together = together.union(*joined)
    return together


def affinity_of(
    resource: HaResource | HaResourceConfig, groups: Sequence[HaGroup], rules: Sequence[HaRule]
) -> Affinity | None:
    # Guests that are kept together share the node rule of any one of them.
    together = kept_together(resource.sid or "", rules)
    for rule in _in_force(rules):
        if rule.type == "node-affinity" and not together.isdisjoint(words(rule.resources)):
            fails_back = resource.failback is not False
            return Affinity(f"rule {rule.rule}", _ranks(rule.nodes), bool(rule.strict), fails_back)
    for group in groups:
        if group.group == resource.group:
            strict, fails_back = bool(group.restricted), not group.nofailback
            return Affinity(f"group {group.group}", _ranks(group.nodes), strict, fails_back)
    return None


def _in_force(rules: Sequence[HaRule]) -> list[HaRule]:
    return [rule for rule in rules if not (rule.disable or rule.errors)]


def _binds(rule: HaRule) -> bool:
    return rule.type == "resource-affinity" and rule.affinity == "positive"


def _ranks(nodes: str | None) -> dict[str, int]:
    pairs = (each.partition(":") for each in words(nodes))
    return {name: int(rank) if rank.isdecimal() else 0 for name, _, rank in pairs}
