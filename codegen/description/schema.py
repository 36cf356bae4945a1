"""The facts about one value, and how two accounts of it combine.

A schema is a JSON object with some of: `type`, `optional`, `enum`, `default`, bounds, `pattern`,
`format` (a name), `keys` (a property string's), `items`, `properties` and `values` (a map's).
"""

from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

_LOWER_BOUNDS = ("minimum", "minLength")
_UPPER_BOUNDS = ("maximum", "maxLength")
# What one side leaves open, or states differently, is open.
_KEPT_IF_AGREED = ("pattern", "default", "requires")


def merge(first: Schema, second: Schema) -> Schema:
    """A schema that admits what either admits.

    Where the types conflict, the first stays, because it may have been released, and the other
    is kept under `retyped`.
    """
    if first == second:
        return first
    types = (first.get("type"), second.get("type"))
    if types[0] in (None, "null") and types[1]:
        return second | ({"optional": True} if first.get("optional") else {})
    if types[1] not in (None, types[0]) and set(types) != {"integer", "number"}:
        retyped = first.get("retyped", [])
        kept = first | ({"optional": True} if second.get("optional") else {})
        return kept | {"retyped": retyped if second in retyped else [*retyped, second]}
    merged = second | first
    if "number" in types:
        merged["type"] = "number"
    for key in (*_LOWER_BOUNDS, *_UPPER_BOUNDS, *_KEPT_IF_AGREED, "enum", "variants"):
        merged.pop(key, None)
        if key not in first or key not in second:
            continue
        if key in _LOWER_BOUNDS:
            merged[key] = min(first[key], second[key])
        elif key in _UPPER_BOUNDS:
            merged[key] = max(first[key], second[key])
        elif key in ("enum", "variants"):
            merged[key] = list(dict.fromkeys([*first[key], *second[key]]))
        elif first[key] == second[key]:
            merged[key] = first[key]
    for key in ("items", "values"):
        if key in first and key in second:
            merged[key] = merge(first[key], second[key])
    for key in ("properties", "keys"):
        if key in first and key in second:
            merged[key] = either([first[key], second[key]])
    return merged


def either(branches: Iterable[Mapping[str, Schema]]) -> dict[str, Schema]:
    """The members of several alternatives; one that any of them lacks is optional."""
    alternatives = list(branches)
    members: dict[str, Schema] = {}
    for branch in alternatives:
        for name, schema in branch.items():
            members[name] = merge(members[name], schema) if name in members else schema
    return {
        name: schema
        if all(name in branch for branch in alternatives)
        else schema | {"optional": True}
        for name, schema in members.items()
    }


def innermost(schema: Schema) -> Schema:
    """The row of a list or the value of a map, however deep; otherwise the schema itself."""
    inner = schema.get("items") or schema.get("values")
    return innermost(inner) if inner and not schema.get("properties") else schema


def is_family(name: str) -> bool:
    return name.endswith("[n]")
