"""Applies the overlay's `reach/` and `effects.toml`: what a call touches besides its path."""

from collections.abc import Collection, Iterator
from typing import Any

from codegen.description.operations import Operation
from codegen.description.overlay import Overlay
from codegen.generator_error import CodegenError

_CHANGES = {
    "parameters": "guests copies creates volumes archive settings file frees node pool storage "
    "group acl task snapshot moves joins host",
    "others": "nothing everything cluster backup stored places leaves state",
}
_READS = {
    "parameters": "guests volumes task",
    "others": "rows lists lines keys nothing everything",
}
# A release that adds one of these to an operation has changed what it reaches.
_NAME_GUESTS = {"vmid", "vms", "sid", "newid", "target-vmid", "resources"}


def apply_reach(overlay: Overlay) -> None:
    for operation, facts in _entries(overlay, "changes", **_CHANGES):
        operation.reach = None if _overlooks_guests(operation, facts) else facts
    for operation, facts in _entries(overlay, "reads", **_READS):
        operation.mentions = facts


def without_reach(operations: Collection[Operation]) -> list[str]:
    """The changes and the reads of which the overlay says nothing."""
    return [
        each.id
        for each in operations
        if not (each.mentions if each.risk in ("read", "sensitive") else each.reach)
    ]


def _entries(
    overlay: Overlay, name: str, parameters: str, others: str
) -> Iterator[tuple[Operation, dict[str, Any]]]:
    where, seen = f"reach/{name}.toml", set()
    for entry in overlay.load(f"reach/{name}")[name]:
        facts = {key: it.split() if isinstance(it, str) else it for key, it in entry.items()}
        ids = facts.pop("operations")
        if not facts or facts.keys() - {*parameters.split(), *others.split()}:
            raise CodegenError(f"{where}: the entry of {ids[0]} takes {parameters} {others}")
        named = {each for key in parameters.split() for each in facts.get(key, ())}
        for operation in overlay.named(ids, where):
            if operation.id in seen:
                raise CodegenError(f"{where}: {operation.id} is listed twice")
            seen.add(operation.id)
            gone = sorted(named - operation.parameters.keys())
            overlay.stale += [f"{where}: {operation.id} has no {each!r}" for each in gone]
            yield operation, facts


def _overlooks_guests(operation: Operation, facts: dict[str, Any]) -> bool:
    if facts.keys() & {"everything", "backup", "leaves"}:
        return False
    named = {each for key in ("guests", "copies", "creates") for each in facts.get(key, ())}
    return bool(operation.parameters.keys() & _NAME_GUESTS - named)


def apply_effects(overlay: Overlay) -> None:
    """Which operations contact another host, and which make the change of a job."""
    effects, where = overlay.load("effects"), "effects.toml"
    for operation in overlay.named(effects["contacts_a_host"].split(), where):
        operation.contacts_a_host = True
    for entry in effects["makes"]:
        for operation in overlay.named(entry.pop("operations").split(), where):
            operation.makes.append(entry)
            if "parameter" in entry and entry["parameter"] not in operation.parameters:
                overlay.stale.append(f"{where}: {operation.id} has no {entry['parameter']!r}")
