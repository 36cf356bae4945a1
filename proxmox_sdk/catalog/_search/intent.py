"""What a query is after, apart from its words: a kind of action, and a part of the cluster."""

from math import prod

from proxmox_sdk.catalog._search.vocabulary import AREAS, VERBS
from proxmox_sdk.catalog.operation import Operation

_METHODS = {verb: methods.split() for methods, verbs in VERBS.items() for verb in verbs.split()}
_GUESTS = {"qemu": "vm", "lxc": "lxc"}
_SIDELINED = ("(internal", "(deprecated", "(experimental")


class Intent:
    def __init__(self, words: list[str]) -> None:
        self._methods = next((_METHODS[word] for word in words if word in _METHODS), [])
        named = {*words, *(word.removesuffix("s") for word in words)}
        self._wants_list = not named.isdisjoint({"list", "all", "which"})
        self._guests = named.intersection(_GUESTS.values())
        self._unnamed_areas = {
            area for area, signs in AREAS.items() if named.isdisjoint([area, *signs.split()])
        }

    def fit(self, operation: Operation) -> float:
        """A factor for the operation's score. A doubt marks it down but never rules it out."""
        guest = _GUESTS.get(operation.id.partition("_")[0])
        shows_one = operation.id.endswith("_item_get") and not operation.summary.startswith("List")
        doubts = (
            (0.65, guest and self._guests and guest not in self._guests),
            (0.75, self._methods and operation.method not in self._methods),
            (0.75, self._unnamed_areas.intersection(operation.path.split("/"))),
            (0.8, any(mark in operation.summary for mark in _SIDELINED)),
            (0.85, self._wants_list and shows_one),
            # A bare noun asks to see the thing.
            (0.95, not self._methods and operation.method != "GET"),
            # Of two twins, the VM's comes first.
            (0.93, guest == "lxc" and not self._guests),
        )
        # Everyday operations lie near the root.
        nearness = 0.97 ** operation.id.count("_")
        return nearness * prod(share for share, applies in doubts if applies)
