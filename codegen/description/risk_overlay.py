"""Applies `spec/overlay/risk`: each operation's class, and what its arguments do."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from codegen.client.model_names import Models
from codegen.description.operations import Operation
from codegen.description.overlay import Overlay, require_evidence
from codegen.description.store import load_toml
from codegen.generator_error import CodegenError

Rule = dict[str, Any]

_LISTED_CLASSES = ("read", "sensitive", "destructive", "exec")
# A switch is on unless it is clearly off, and the other way round.
_NOT_SWITCHED = {"on": "(?i:0|off|no|false)", "off": "(?i:1|on|yes|true)"}
_TESTS = {"value", "except", "item", "switched"}
_CONDITION_KEYS = {"parameter", "key", "or_absent", *_TESTS}
_RULE_KEYS = {"operations", "with", "unless_state", "risk", "reason", "evidence"}


class Judgements:
    """What has been judged. Whatever has not been needs `full`, and is reported."""

    def __init__(self, overlay: Overlay, models: Models) -> None:
        self.keys: dict[str, list[str]] = {}
        """The judged keys of each property string, by its model's name."""
        self._overlay = overlay
        self._models = models
        self._harmless: dict[str, set[str]] = {}
        self._read_parameters: set[str] = set()
        for operation in overlay.operations.values():
            operation.risk = "sensitive" if operation.method == "GET" else "destructive"
        for file in sorted((overlay.folder / "risk").glob("*.toml")):
            self._apply(load_toml(file), f"risk/{file.name}")
        for operation in overlay.operations.values():
            self._settle(operation)

    def missing(self) -> Iterator[str]:
        """Each parameter of a read or a write, and each key inside one, that is not judged."""
        for operation in self._overlay.operations.values():
            yield from (f"{operation.id}: {name}" for name in operation.unjudged)
            for name in sorted(self._harmless.get(operation.id, set()) & operation.keywords.keys()):
                schema = operation.parameters[name]
                if site := schema.get("items", schema).get("format_site"):
                    model = self._models.by_name[self._models.sites[site]]
                    new = model.members.keys() - set(self.keys.get(model.name, ()))
                    yield from (f"{operation.id}: {name}, key {key}" for key in sorted(new))

    def _apply(self, document: dict[str, Any], where: str) -> None:
        self._read_parameters |= set(document.get("read_parameters", "").split())
        for name, ids in document.get("classes", {}).items():
            if name not in _LISTED_CLASSES:
                raise CodegenError(f"{where}: {name!r} is not one of {_LISTED_CLASSES}")
            for operation in self._overlay.named(ids, where):
                _classify(operation, name, where)
        for ids, names in document.get("write", {}).items():
            for operation in self._overlay.named(ids.split(), where):
                _classify(operation, "write", where)
                self._harmless.setdefault(operation.id, set()).update(names.split())
                self._note_stale(where, operation.id, set(names.split()), operation.keywords)
        for model_names, keys in document.get("keys", {}).items():
            for name in model_names.split():
                self.keys[name] = sorted({*self.keys.get(name, ()), *keys.split()})
                model = self._models.by_name.get(name)
                self._note_stale(where, name, set(keys.split()), model.members if model else ())
        for entry in document.get("raises", ()):
            for operation, rule in self._rules(entry, where):
                operation.escalations.append(rule | {"risk": entry.get("risk", "destructive")})
        for entry in document.get("interrupts", ()):
            for operation, rule in self._rules(entry, where):
                operation.interruptions.append(rule)

    def _rules(self, entry: Rule, where: str) -> Iterator[tuple[Operation, Rule]]:
        place = f"{where}: the rule that {entry.get('reason')}"
        require_evidence(entry, place)
        if entry.get("risk", "destructive") not in ("destructive", "exec"):
            raise CodegenError(f"{place} must raise to destructive or exec")
        first = {key: value for key, value in entry.items() if key not in _RULE_KEYS}
        conditions = [_condition(each, place) for each in (first, *entry.get("with", ())) if each]
        rule = {"when": conditions, "reason": entry["reason"]}
        rule |= {"unless_state": True} if entry.get("unless_state") else {}
        for operation in self._overlay.named(entry["operations"].split(), where):
            for pattern in (condition["parameter"] for condition in conditions):
                if not any(re.fullmatch(pattern, name) for name in operation.wire_names()):
                    self._overlay.stale.append(f"{where}: {operation.id} has no {pattern!r}")
            yield operation, rule

    def _settle(self, operation: Operation) -> None:
        if operation.risk == "read":
            operation.unjudged = sorted(operation.keywords.keys() - self._read_parameters)
        elif operation.risk == "write":
            for name in sorted(operation.keywords.keys() - self._harmless[operation.id]):
                is_guarded = any(_always_holds(rule, name) for rule in operation.escalations)
                (operation.guarded if is_guarded else operation.unjudged).append(name)

    def _note_stale(self, where: str, owner: str, names: set[str], known: Iterable[str]) -> None:
        gone = sorted(names.difference(known))
        self._overlay.stale += [f"{where}: {owner} has no {name!r}" for name in gone]


def _classify(operation: Operation, risk: str, where: str) -> None:
    if operation.is_classified and operation.risk != risk:
        raise CodegenError(f"{where}: {operation.id} is both {operation.risk} and {risk}")
    operation.risk, operation.is_classified = risk, True


def _condition(entry: Rule, place: str) -> Rule:
    """The condition with its test, whichever way that is written, as one pattern to search for."""
    if "parameter" not in entry or entry.keys() - _CONDITION_KEYS or len(entry.keys() & _TESTS) > 1:
        raise CodegenError(f"{place} needs a parameter, and takes one of {sorted(_TESTS)}")
    condition = {key: value for key, value in entry.items() if key not in _TESTS}
    if "value" in entry:
        condition["value"] = entry["value"]
    elif "item" in entry:
        condition["value"] = rf"(?<![^,;\s\x00])(?:{entry['item']})(?![^,;\s\x00])"
    elif harmless := entry.get("except") or (
        "switched" in entry and _NOT_SWITCHED[entry["switched"]]
    ):
        condition["value"] = rf"\A(?!(?:{harmless})\Z)"
    return condition


def _always_holds(rule: Rule, name: str) -> bool:
    """Whether the rule raises the class for every value of this parameter."""
    is_plain = [list(each) for each in rule["when"]] == [["parameter"]]
    return (
        is_plain
        and "unless_state" not in rule
        and re.fullmatch(rule["when"][0]["parameter"], name.replace("[n]", "0")) is not None
    )
