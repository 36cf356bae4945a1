"""One operation as plain data that is small enough to hand to a model."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from proxmox_sdk.catalog.data import model_fields
from proxmox_sdk.catalog.operation import Operation
from proxmox_sdk.catalog.parameter import Parameter
from proxmox_sdk.core.errors import NotFoundError
from proxmox_sdk.core.suggest import did_you_mean

Facts = dict[str, Any]

_MAX_BYTES = 14_000
_FEW_VALUES = 8
_FACTS = (
    "type", "required", "in_path", "description", "enum", "default", "minimum", "maximum",
    "min_length", "max_length", "pattern", "format", "max_index", "separator", "secret", "upload",
    "releases",
)  # fmt: skip
_NOTE = "Shortened to fit. Ask for one parameter by name to see all of it."


def describe(operation: Operation, parameter: str | None = None) -> dict[str, Any]:
    """What a caller needs to know about an operation, in at most 14,000 bytes of compact JSON.

    Every parameter is named. Where the rest cannot all fit, a `note` says so, and `parameter`
    (such as `net0`) gives that one in full. An unknown one raises `NotFoundError`.
    """
    heading = {"id": operation.id, "method": operation.method, "path": operation.path}
    if parameter is not None:
        found = _named(operation, parameter.strip())
        return heading | {"parameters": {found.name: _parameter(found)}}
    for body in _ever_shorter(operation):
        description = heading | _overview(operation) | body
        if len(json.dumps(description, separators=(",", ":"))) <= _MAX_BYTES:
            break
    return description


def _named(operation: Operation, name: str) -> Parameter:
    found = (
        operation.parameter(operation.wire_name(name))
        or operation.parameters.get(name.lower())
        or operation.parameters.get(f"{name.lower()}[n]")
    )
    if found is None:
        known = (each.replace("[n]", "0") for each in operation.parameters)
        raise NotFoundError(
            f"{operation.id} has no parameter {name[:100]!r}", advice=did_you_mean(name, known)
        )
    return found


def _overview(operation: Operation) -> Facts:
    can_rise = operation.highest_risk != operation.risk
    return _present(
        summary=operation.summary,
        details=operation.details,
        python=operation.python,
        tags=list(operation.tags),
        risk=operation.risk,
        highest_risk=operation.highest_risk if can_rise else None,
        interrupts=operation.interrupts,
        starts_task=operation.starts_task,
        is_paged=operation.is_paged,
        privileges=operation.privileges,
        releases=list(operation.releases),
    ) | ({} if operation.allows_tokens else {"allows_tokens": False})


def _ever_shorter(operation: Operation) -> Iterator[Facts]:
    """Gives up first what a caller misses least, from one optional parameter after another."""
    kind = operation._facts["returns"]
    parameters = {name: _parameter(each) for name, each in operation.parameters.items()}
    yield {"parameters": parameters, "returns": _result(kind, explained=True)}
    body = {"parameters": parameters, "returns": _result(kind, explained=False), "note": _NOTE}
    yield body
    for shorten in (_bare_keys, _no_bounds, _no_long_lists, _first_sentence, _type_only):
        largest_first = sorted(parameters, key=lambda name: -len(str(parameters[name])))
        for name in sorted(largest_first, key=lambda name: "required" in parameters[name]):
            parameters[name] = shorten(parameters[name])
            yield body


def _parameter(parameter: Parameter) -> Facts:
    facts = _present(**{name: getattr(parameter, name) for name in _FACTS})
    if parameter.default is not None:
        facts["default"] = parameter.default
    for name in facts.keys() & {"enum", "releases"}:
        facts[name] = list(facts[name])
    return facts | _present(
        items=parameter.items and _parameter(parameter.items),
        default_key=parameter.default_key,
        keys={name: _parameter(key) for name, key in parameter.keys.items()},
    )


def _bare_keys(facts: Facts) -> Facts:
    if "items" in facts:
        return facts | {"items": _bare_keys(facts["items"])}
    return facts | _present(keys={name: {} for name in facts.get("keys", ())})


def _no_long_lists(facts: Facts) -> Facts:
    long = {name for name in ("enum", "keys") if len(facts.get(name, ())) > _FEW_VALUES}
    return {name: value for name, value in facts.items() if name not in long}


def _no_bounds(facts: Facts) -> Facts:
    lists = ("enum", "keys", "items")
    return _only(facts, "type", "required", "in_path", "description", "max_index", *lists)


def _first_sentence(facts: Facts) -> Facts:
    sentence, stop, _ = facts.get("description", "").partition(". ")
    return facts | _present(description=sentence + stop.strip())


def _type_only(facts: Facts) -> Facts:
    return _only(facts, "type", "required", "in_path")


def _result(kind: Mapping[str, Any], *, explained: bool) -> Facts:
    if "of" in kind:
        return {"type": kind["type"], "of": _result(kind["of"], explained=explained)}
    if "model" not in kind:
        return {"type": kind["type"]}
    fields = {
        name: facts.get("description", "") if explained else ""
        for name, facts in model_fields(kind["model"]).items()
    }
    return {"type": "object", "fields": fields}


def _only(facts: Facts, *names: str) -> Facts:
    return {name: value for name, value in facts.items() if name in names}


def _present(**facts: Any) -> Facts:
    """Zero is a fact; None, False and emptiness are not."""
    return {name: value for name, value in facts.items() if value or type(value) in (int, float)}
