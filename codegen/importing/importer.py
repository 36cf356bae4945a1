"""Reduces upstream's description to facts. Prose is dropped; anything unknown is an error."""

import re
from functools import reduce
from typing import Any

from codegen.client.naming import is_placeholder
from codegen.description.schema import Schema, either, merge
from codegen.generator_error import CodegenError
from codegen.importing.apidoc import Described
from codegen.importing.patterns import python_pattern

Facts = dict[str, dict[str, Any]]
"""One release: each operation's facts under `METHOD /path`."""

_PROSE = {"description", "verbose_description", "format_description", "typetext", "title"}
_FLAGS = ("protected", "download_allowed", "expose_credentials")
# `name` is the Perl function's, which no client sees.
_OPERATION_KEYS = {
    "name",
    "method",
    "parameters",
    "returns",
    "permissions",
    "allowtoken",
    "proxyto",
}
_TYPES = {"string", "integer", "number", "boolean", "array", "object", "null", "any"}
_VERBATIM = {"requires", "alias", "keyAlias", "renderer", "type-property"}
_BOUNDS = {"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "min", "max"}
_COMBINING = {"allOf", "oneOf", "type-property-schema", "instance-type"}
_PRIVILEGE = re.compile(
    r"\b(?:VM|Sys|Datastore|Pool|SDN|Mapping|Realm|User|Group|Permissions)(?:\.[A-Z]\w+)+"
)


def import_facts(described: Described) -> Facts:
    facts = {}
    for (method, path), description in sorted(described.items(), key=lambda item: item[0][::-1]):
        try:
            facts[f"{method} {path}"] = _operation(method, description)
        except CodegenError as error:
            raise CodegenError(f"{method} {path}: {error}") from error
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise CodegenError(f"{method} {path}: malformed description ({error!r})") from error
    return facts


def _operation(method: str, description: dict[str, Any]) -> dict[str, Any]:
    if method not in ("GET", "POST", "PUT", "DELETE"):
        raise CodegenError("unknown method")
    _refuse_unknown(description, _OPERATION_KEYS | set(_FLAGS), "the operation")
    parameters = _schema(description.get("parameters") or {}, "parameters")
    facts: dict[str, Any] = {flag: True for flag in _FLAGS if _flag(description.get(flag))}
    facts["allowtoken"] = _flag(description.get("allowtoken", 1))
    facts["parameters"] = parameters.get("properties", {})
    facts["returns"] = _schema(description.get("returns") or {}, "returns")
    if parameters.get("open"):
        facts["open_parameters"] = True
    if description.get("proxyto"):
        facts["proxyto"] = description["proxyto"]
    if description.get("permissions"):
        facts["permissions"] = _permissions(description["permissions"])
    return facts


def _permissions(upstream: dict[str, Any]) -> dict[str, Any]:
    _refuse_unknown(upstream, {"check", "user"}, "permissions")
    facts: dict[str, Any] = {key: upstream[key] for key in ("check", "user") if key in upstream}
    if "description" in upstream:
        # The handler checks more by itself. Only the privileges that the prose names are facts.
        facts["handler_checks"] = sorted(set(_PRIVILEGE.findall(upstream["description"])))
    return facts


def _schema(upstream: dict[str, Any], where: str) -> Schema:
    schema: Schema = {}
    for key, value in upstream.items():
        if value is not None and key not in _PROSE | _COMBINING | {"default"}:
            schema |= _fact(key, value, where)
    if "properties" in schema:
        schema.setdefault("type", "object")
    if upstream.get("type") == "array" and "values" in schema and "items" not in schema:
        # Some lists are described as if they were maps.
        schema |= {"type": "array", "items": schema.pop("values")}
    if "instance-type" in upstream:
        variant = {"variants": [upstream["instance-type"]]}
        schema["properties"] = {
            name: member | variant for name, member in schema.get("properties", {}).items()
        }
    for part in upstream.get("allOf") or []:
        schema = _extended(schema, _schema(part, where))
    if upstream.get("oneOf"):
        schema = _extended(schema, _alternatives(upstream, where))
    if upstream.get("default") is not None:
        schema |= _literal_default(upstream["default"], schema)
    return schema


def _fact(key: str, value: Any, where: str) -> Schema:
    match key:
        case "type" if value in _TYPES:
            return {} if value == "any" else {"type": value}
        case "type":
            raise CodegenError(f"unknown type {value!r} in {where}")
        case "optional" | "default_key":
            return {key: True} if _flag(value) else {}
        case "enum":
            return {"enum": list(value)}
        case "instance-types":
            return {"variants": list(value)}
        case "pattern":
            return {"pattern": python_pattern(value)}
        case "format" if isinstance(value, str):
            return {"format": value}
        case "properties" if len(value) == 1 and is_placeholder(next(iter(value))):
            return {"type": "object", "values": _schema(next(iter(value.values())), where)}
        case "format" | "properties":
            members = {name: _schema(value[name], f"{where}/{name}") for name in sorted(value)}
            return {"keys" if key == "format" else key: members}
        case "items":
            return {"items": _schema(value, where)}
        case "additionalProperties" if isinstance(value, dict):
            return {"values": _schema(value, where)}
        case "additionalProperties":
            return {"open": True} if _flag(value) else {}
        case "links":
            return {"links": [link["href"] for link in value]}
        case _ if key in _BOUNDS:
            return {key: _number(value)}
        case _ if key in _VERBATIM:
            return {key: value}
    raise CodegenError(f"unknown schema key {key!r} in {where}")


def _alternatives(upstream: dict[str, Any], where: str) -> Schema:
    branches = [_schema(branch, where) for branch in upstream["oneOf"]]
    schema = dict(reduce(merge, branches))
    if "properties" in schema:
        schema["properties"] = either(branch.get("properties", {}) for branch in branches)
    if "type-property-schema" in upstream:
        selector = _schema(upstream["type-property-schema"], where)
        schema = _extended(schema, {"properties": {upstream["type-property"]: selector}})
    return schema


def _extended(schema: Schema, part: Schema) -> Schema:
    combined = schema | part
    if "properties" in combined:
        members = schema.get("properties", {}) | part.get("properties", {})
        combined |= {"type": "object", "properties": dict(sorted(members.items()))}
    return combined


def _literal_default(value: Any, schema: Schema) -> Schema:
    """Many defaults are prose, such as a number's "same as user"; only values are facts."""
    text = str(value)
    if schema.get("type") == "boolean":
        return {"default": _flag(value)} if text in ("0", "1", "True", "False") else {}
    if schema.get("type") in ("integer", "number"):
        return {"default": _number(text)} if re.fullmatch(r"-?\d+(\.\d+)?", text) else {}
    if "enum" in schema:
        return {"default": text} if text in map(str, schema["enum"]) else {}
    return {"default": text} if re.fullmatch(r"[^\s<]+", text) else {}


def _flag(value: Any) -> bool:
    return value not in (None, 0, "0", "")


def _number(value: Any) -> int | float:
    return int(value) if re.fullmatch(r"-?\d+", str(value)) else float(value)


def _refuse_unknown(upstream: dict[str, Any], known: set[str], where: str) -> None:
    if unknown := upstream.keys() - known - _PROSE:
        raise CodegenError(f"unknown schema key {min(unknown)!r} in {where}")
