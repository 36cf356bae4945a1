"""Finds the arguments of a read or a write that nobody has judged to be harmless."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from proxmox_sdk.catalog.data import document
from proxmox_sdk.catalog.risk import Risk, Rule, WireArguments, pairs_of, texts_of

if TYPE_CHECKING:
    from proxmox_sdk.catalog.operation import Operation

UNJUDGED: dict[Risk, Risk] = {"read": "sensitive", "write": "destructive"}
"""What such an argument makes of each class that does not need full access anyway."""

_SHOWN = 40


def unjudged_rules(operation: Operation, arguments: WireArguments) -> list[Rule]:
    if operation.risk not in UNJUDGED:
        return []
    risk = UNJUDGED[operation.risk]
    return [{"risk": risk, "reason": reason} for reason in _reasons(operation, arguments)]


def _reasons(operation: Operation, arguments: WireArguments) -> Iterator[str]:
    for name, given in arguments.items():
        parameter = operation.parameter(name)
        if parameter is None or parameter.name in operation._facts.get("unjudged", ()):
            yield f"gives {name[:_SHOWN]!r}, whose effect nobody has judged"
        elif operation.risk == "read" or parameter.name in operation._facts.get("guarded", ()):
            continue
        elif name == "delete" and parameter.type != "boolean":
            yield from _removals(operation, given)
        elif model := (parameter.items or parameter).model:
            judged = document("operations")["judged_keys"].get(model, ())
            if key := next((key for key, _ in pairs_of(given) if key and key not in judged), None):
                yield f"gives {name} the key {key[:_SHOWN]!r}, whose effect nobody has judged"


def _removals(operation: Operation, given: str | tuple[str, ...]) -> Iterator[str]:
    """Removing a setting is harmless only if setting it can be."""
    doubtful = (*operation._facts.get("unjudged", ()), *operation._facts.get("guarded", ()))
    for name in re.findall(r"[^,;\s\0]+", ",".join(texts_of(given))):
        parameter = operation.parameter(name)
        if parameter is None or parameter.name in doubtful:
            yield f"removes {name[:_SHOWN]!r}, which is not known to be harmless"
            return
