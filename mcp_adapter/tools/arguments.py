"""Our own arguments, and how what a model sends becomes their values."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from mcp_adapter.calls.early_ends import BadCall
from mcp_adapter.startup.flags import did_you_mean

_NOUNS = {
    "string": "text",
    "integer": "a whole number from 0 up",
    "number": "a number from 0 up",
    "boolean": "true or false",
    "array": "a list of texts",
    "object": "an object",
}
# Models send both for an argument that they mean to leave out.
LEFT_OUT = (None, "")


@dataclass(frozen=True)
class Argument:
    """One argument of a tool. An array holds text.

    Attributes:
        choices: They are enforced, in any letter case.
        or_text: Whether text that is not of its type is passed on as it is.
        alias: Another name that is accepted for it.
        may_be_empty: Whether empty text is a value, as it is for a file's content.
        narrows: Whether the change goes further without it, so that empty text is a fault.
    """

    name: str
    description: str
    type: str = "string"
    required: bool = False
    choices: Sequence[str] = ()
    may_hold_secrets: bool = False
    or_text: bool = False
    alias: str | None = None
    may_be_empty: bool = False
    narrows: bool = False

    @property
    def noun(self) -> str:
        return _NOUNS[self.type] + (", or text" if self.or_text else "")

    def schema(self) -> dict[str, Any]:
        # Some clients refuse a list of types. A list of texts can say all that one text can.
        if self.or_text and self.type != "array":
            either = [{"type": self.type}, {"type": "string"}]
            return {"anyOf": either, "description": self.description}
        schema: dict[str, Any] = {"type": self.type, "description": self.description}
        schema |= {"items": {"type": "string"}} if self.type == "array" else {}
        return schema | ({"enum": list(self.choices)} if self.choices else {})

    def converted(self, value: Any) -> Any:
        is_json = isinstance(value, str) and value.lstrip().startswith(("[", "{"))
        if is_json and self.type in ("array", "object"):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        if self.or_text and isinstance(value, str):
            return value
        if self.type == "array" and not isinstance(value, list):
            value = [value]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        try:
            if isinstance(value, bool) and self.type != "boolean":
                raise ValueError
            value = _validator(self.type).validate_python(value)
        except ValueError:
            raise ValueError(f"must be {self.noun}") from None
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return self._chosen(value) if self.choices else value

    def _chosen(self, text: str) -> str:
        alike = [each for each in self.choices if each.lower() == text.strip().lower()]
        if text not in self.choices and len(alike) != 1:
            raise ValueError(f"must be one of {', '.join(self.choices)}")
        return text if text in self.choices else alike[0]


CONFIRMATION = Argument("confirmation", "Once the user agrees.", may_hold_secrets=True)
CURSOR = Argument("cursor", "This call's next_cursor.")
FIELDS = Argument("fields", "Only these fields.", "array")
WHERE = Argument("where", "Only rows that match, as in status=running,name~web,cpu>0.5")


def checked(
    arguments: Mapping[str, Argument], given: Mapping[str, Any], advice: str = ""
) -> dict[str, Any]:
    """`given`, converted, and without what is `LEFT_OUT`."""
    values: dict[str, Any] = {}
    faults = {}
    aliases = {each.alias: name for name, each in arguments.items() if each.alias}
    for typed_name, value in given.items():
        name = aliases.get(typed_name, typed_name)
        if value == "" and name in arguments and arguments[name].narrows:
            faults[name] = "is empty. Give it a value, or leave it out if you mean that"
            continue
        is_empty_on_purpose = value == "" and name in arguments and arguments[name].may_be_empty
        if value in LEFT_OUT and not is_empty_on_purpose:
            continue
        if name not in arguments:
            faults[name[:100]] = f"is not an argument.{did_you_mean(name, arguments)}"
            continue
        try:
            value = arguments[name].converted(value)
            if values.setdefault(name, value) != value:
                raise ValueError(f"is also given as {arguments[name].alias}, with another value")
        except ValueError as error:
            faults[name] = str(error)
        if len(faults) > len(arguments):
            break
    for name, argument in arguments.items():
        if argument.required and name not in values:
            faults.setdefault(name, "is required")
    if faults:
        lines = (f"\n  {name}: {fault}" for name, fault in faults.items())
        raise BadCall(f"invalid arguments{''.join(lines)}\n{advice}".strip())
    return values


@cache
def _validator(kind: str) -> Any:
    from pydantic import ConfigDict, TypeAdapter, confloat, conint

    types: dict[str, Any] = {"string": str, "integer": conint(ge=0, le=2**53), "boolean": bool}
    types |= {"array": list[str], "object": dict[str, Any]}
    types["number"] = confloat(ge=0, le=2**53)
    return TypeAdapter(types[kind], config=ConfigDict(coerce_numbers_to_str=True))
