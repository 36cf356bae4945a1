"""Our own arguments, and how what a model sends becomes their values."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from mcp_adapter.calls.errors import BadCall
from mcp_adapter.startup.flags import did_you_mean

_NOUNS = {
    "string": "text",
    "integer": "a whole number from 0 up",
    "boolean": "true or false",
    "array": "a list of texts",
    "object": "an object",
}


@dataclass(frozen=True)
class Argument:
    """`choices` are enforced, in any letter case. An array holds text."""

    name: str
    description: str
    type: str = "string"
    required: bool = False
    choices: Sequence[str] = ()
    may_hold_secrets: bool = False

    def schema(self) -> dict[str, Any]:
        schema: dict[str, Any] = {"type": self.type, "description": self.description}
        schema |= {"items": {"type": "string"}} if self.type == "array" else {}
        return schema | ({"enum": list(self.choices)} if self.choices else {})

    def converted(self, value: Any) -> Any:
        is_json = isinstance(value, str) and value.lstrip().startswith(("[", "{"))
        if is_json and self.type in ("array", "object"):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        if self.type == "array" and not isinstance(value, list):
            value = [value]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        try:
            if isinstance(value, bool) and self.type != "boolean":
                raise ValueError
            value = _validator(self.type).validate_python(value)
        except ValueError:
            raise ValueError(f"must be {_NOUNS[self.type]}") from None
        return self._chosen(value) if self.choices else value

    def _chosen(self, text: str) -> str:
        alike = [each for each in self.choices if each.lower() == text.strip().lower()]
        if text not in self.choices and len(alike) != 1:
            raise ValueError(f"must be one of {', '.join(self.choices)}")
        return text if text in self.choices else alike[0]


CONFIRMATION = Argument(
    "confirmation", "The code from this same call, once the user agrees.", may_hold_secrets=True
)
CURSOR = Argument("cursor", "The next_cursor of this same call.")
FIELDS = Argument("fields", "Return only these fields.", "array")
WHERE = Argument("where", "Keep only rows that match, as in status=running,name~web,cpu>0.5")
GUEST = Argument("guest", "Name or id.", required=True)


def checked(arguments: Mapping[str, Argument], given: Mapping[str, Any]) -> dict[str, Any]:
    """`given`, converted. Null and empty text count as left out, as models send both for that."""
    values, faults = {}, {}
    for name, value in given.items():
        if value is None or value == "":
            continue
        if name not in arguments:
            faults[name[:100]] = f"is not an argument.{did_you_mean(name, arguments)}"
            continue
        try:
            values[name] = arguments[name].converted(value)
        except ValueError as error:
            faults[name] = str(error)
        if len(faults) > len(arguments):
            break
    for name, argument in arguments.items():
        if argument.required and name not in values:
            faults.setdefault(name, "is required")
    if faults:
        lines = (f"\n  {name}: {fault}" for name, fault in faults.items())
        raise BadCall(f"invalid arguments{''.join(lines)}")
    return values


@cache
def _validator(kind: str) -> Any:
    from pydantic import ConfigDict, TypeAdapter, conint

    types: dict[str, Any] = {"string": str, "integer": conint(ge=0, le=2**53), "boolean": bool}
    types |= {"array": list[str], "object": dict[str, Any]}
    return TypeAdapter(types[kind], config=ConfigDict(coerce_numbers_to_str=True))
