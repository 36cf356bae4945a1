"""Checks parameters against the catalogue as Proxmox VE would, with its complaints."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from proxmox_sdk.catalog import Operation, Parameter
from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.finer_rules import REQUIRES, described_keys, spelt_out
from proxmox_sdk.testing.server.formats import format_problem

_UNKNOWN = "property is not defined in schema and the schema does not allow additional properties"
_MISSING = "property is missing and it is not optional"
_NUMBERS = {"integer": r"[+-]?\d{1,30}", "number": r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?"}
_BOOLEAN_WORDS = {"on": "1", "yes": "1", "true": "1", "off": "0", "no": "0", "false": "0"}
_PERL_TYPES: dict[type, str] = {list: "ARRAY", dict: "HASH", bool: "JSON::PP::Boolean"}


class _Problem(Exception):
    pass


def validate(operation: Operation, given: Mapping[str, Any]) -> dict[str, Any]:
    """`given` with numbers as numbers, booleans as 0 or 1, and arrays as lists."""
    for name, value in given.items():
        if value is None and operation.path.endswith("/config"):
            raise Refusal(f"unable to parse value of '{name}' - got undefined value")
    given = {name: value for name, value in given.items() if value is not None}
    values, errors = _members(given, operation.parameters.values(), operation.parameter)
    for name, needed in REQUIRES.get(operation.id, {}).items():
        if name in given and needed not in given:
            errors[needed] = f"missing property - '{name}' requires this property"
    if errors:
        raise invalid(errors)
    return values


def _members(
    given: Mapping[str, Any], known: Iterable[Parameter], find: Callable[[str], Parameter | None]
) -> tuple[dict[str, Any], dict[str, str]]:
    values = {}
    errors = {each.name: _MISSING for each in known if each.required and each.name not in given}
    for name, value in given.items():
        parameter = find(name)
        try:
            if parameter is None:
                raise _Problem(_UNKNOWN)
            values[name] = _checked(name, parameter, value)
        except _Problem as problem:
            errors[name] = str(problem)
    return values, errors


def _checked(name: str, parameter: Parameter, value: Any) -> Any:
    if parameter.type == "array":
        items = value if isinstance(value, list) else [value]
        return [
            _checked(name, parameter.items, each) if parameter.items else each for each in items
        ]
    if isinstance(value, list) and (parameter.format or "").endswith("-list"):
        value = ",".join(map(str, value))
    if isinstance(value, bool) and parameter.type == "boolean":
        return int(value)
    text, wrong = str(value), f"type check ('{parameter.type}') failed - got"
    if type(value) in _PERL_TYPES:
        raise _Problem(f"{wrong} {_PERL_TYPES[type(value)]}")
    pattern = "[01]" if parameter.type == "boolean" else _NUMBERS.get(parameter.type)
    if pattern and not re.fullmatch(pattern, text, re.ASCII):
        raise _Problem(f"{wrong} '{text}'")
    _check_text(name, parameter, text)
    if pattern is None:
        return text
    number = float(text) if parameter.type == "number" else int(text)
    if parameter.minimum is not None and number < parameter.minimum:
        raise _Problem(f"value must have a minimum value of {parameter.minimum}")
    if parameter.maximum is not None and number > parameter.maximum:
        raise _Problem(f"value must have a maximum value of {parameter.maximum}")
    return number


def _check_text(name: str, parameter: Parameter, text: str) -> None:
    if parameter.enum and text not in map(str, parameter.enum):
        choices = ", ".join(map(str, parameter.enum))
        raise _Problem(f"value '{text}' does not have a value in the enumeration '{choices}'")
    if parameter.max_length is not None and len(text) > parameter.max_length:
        raise _Problem(f"value may only be {parameter.max_length} characters long")
    if parameter.min_length is not None and len(text) < parameter.min_length:
        raise _Problem(f"value must be at least {parameter.min_length} characters long")
    if parameter.pattern and not re.search(_anchored(parameter.pattern), text):
        raise _Problem("value does not match the regex pattern")
    problem = format_problem(parameter.format or "", text)
    if parameter.model and not problem:
        problem = _property_string_problem(name, parameter, text)
    if problem:
        raise _Problem(f"invalid format - {problem}")


def _anchored(pattern: str) -> str:
    # Proxmox VE adds the anchors without a group, so they bind to the outer alternatives only.
    return f"^{pattern}$"


def _property_string_problem(name: str, parameter: Parameter, text: str) -> str | None:
    keys, default = described_keys(name, parameter), parameter.default_key
    given: dict[str, str] = {}
    for part in filter(str.strip, text.split(",")):
        key, equals, value = part.partition("=")
        if not equals and default is None:
            return "value without key, but schema does not define a default key\n"
        if equals and not (key and value):
            return "missing key in comma-separated list property\n"
        if not equals:
            key, value = str(default), part
            # To Perl a 0 is no value, so a bare one may follow `enabled=0`.
            if given.get(key) == "0" and f"{key}=" in text:
                del given[key]
        for meant, said in spelt_out(keys, key, value):
            if meant in given:
                return f"duplicate key in comma-separated list property: {meant}\n"
            is_boolean = meant in keys and keys[meant].type == "boolean"
            given[meant] = _BOOLEAN_WORDS.get(said.lower(), said) if is_boolean else said
    _, errors = _members(given, keys.values(), keys.get)
    for gateway, address in (("gw", "ip"), ("gw6", "ip6")):
        if name.startswith("ipconfig") and gateway in given and address not in given:
            errors[address] = f"missing property required by '{gateway}'"
    lines = [f"{name}.{key}: {said.strip()}\n" for key, said in errors.items()]
    return "".join(["format error\n", *lines]) if lines else None
