"""Applies `spec/overlay/results`: missing and corrected result shapes."""

import re
from typing import Any

from codegen.description.formats import Formats
from codegen.description.operations import Operation
from codegen.description.overlay import Overlay, require_evidence
from codegen.description.schema import Schema, innermost
from codegen.description.store import load_toml
from codegen.generator_error import CodegenError

_SCALARS: dict[str, Schema] = {
    **{name: {"type": name} for name in ("string", "integer", "number", "boolean", "null")},
    "json": {},
    "tags": {"type": "string", "format": "pve-tag-list"},
    "urlencoded": {"type": "string", "decoded": True},
    "volume-size": {"type": "integer", "format": "Bytes"},
    "joined-paths": {"type": "string", "format": "JoinedPaths"},
    "memory": {"type": "integer", "format": "memory"},
}


def apply_results(overlay: Overlay, formats: Formats) -> None:
    results = _Results(overlay, formats)
    for operation in overlay.named(results.entries, "results"):
        operation.open_reason = results.entries[operation.id].get("open")
    corrected = {each.id: results.of(each) for each in overlay.operations.values()}
    for operation in overlay.operations.values():
        operation.is_index = results.is_index(operation)
        operation.returns = corrected[operation.id]
    overlay.stale += [
        f"results: unused shape {name}" for name in results.shapes.keys() - results.used
    ]


def open_results(operations: dict[str, Operation]) -> list[Operation]:
    """Operations whose result, or its rows, are plain JSON."""

    def is_open(schema: Schema) -> bool:
        return schema.get("type") in (None, "object", "array") and not schema.get("properties")

    return [
        each
        for each in operations.values()
        if is_open(innermost(each.returns)) and not each.is_download
    ]


class _Results:
    def __init__(self, overlay: Overlay, formats: Formats) -> None:
        self.overlay = overlay
        self.formats = formats
        self.entries: dict[str, dict[str, Any]] = {}
        self.shapes: dict[str, dict[str, Any]] = {}
        self.used: set[str] = set()
        for file in sorted((overlay.folder / "results").glob("*.toml")):
            document = load_toml(file)
            for table, known in (("operations", self.entries), ("shapes", self.shapes)):
                for name, entry in document.get(table, {}).items():
                    require_evidence(entry, f"{file.name}: {name}")
                    if known.setdefault(name, entry) is not entry:
                        raise CodegenError(f"{file.name}: {name} is given twice")

    def is_index(self, operation: Operation) -> bool:
        """Whether the operation only lists the fixed names below its path."""
        rows = operation.returns.get("items", {})
        return (
            operation.method == "GET"
            and "links" in operation.returns
            and len(rows.get("properties", ())) <= 1
            and bool(operation.below)
            and "{}" not in operation.below
            and operation.id not in self.entries
        )

    def of(self, operation: Operation) -> Schema:
        if self.is_index(operation):
            return self._type("list[IndexEntry]")
        entry = self.entries.get(operation.id, {})
        schema = self._type(entry["returns"]) if "returns" in entry else operation.returns
        for path, text in entry.get("fields", {}).items():
            schema = self._patched(schema, path.split("/"), self._type(text), operation.id)
        return schema

    def _patched(self, schema: Schema, path: list[str], new: Schema, where: str) -> Schema:
        if not path:
            return new
        for container in ("items", "values"):
            if container in schema and not schema.get("properties"):
                return schema | {container: self._patched(schema[container], path, new, where)}
        if schema.get("type") == "array":
            return schema | {"items": self._patched({}, path, new, where)}
        members = schema.get("properties", {})
        if len(path) > 1 and path[0] not in members:
            self.overlay.stale.append(f"results: {where} has no field {path[0]!r}")
            return schema
        member = self._patched(members.get(path[0], {}), path[1:], new, where)
        return schema | {"type": "object", "properties": members | {path[0]: member}}

    def _type(self, text: str) -> Schema:
        if text in _SCALARS:
            return _SCALARS[text]
        if text in self.shapes:
            return self._shape(text)
        kind, argument = (
            found.groups() if (found := re.fullmatch(r"(\w+)\[(.+)\]", text)) else ("", "")
        )
        match kind:
            case "list":
                return {"type": "array", "items": self._type(argument)}
            case "map":
                return {"type": "object", "values": self._type(argument)}
            case "enum":
                return {"type": "string", "enum": [each.strip() for each in argument.split(",")]}
            case "format" if argument in self.formats.named:
                return {"type": "string", "format": argument}
            case "result" | "parameters":
                return self._borrowed(kind, argument)
        raise CodegenError(f"spec/overlay/results: {text!r} is neither a type nor a shape")

    def _borrowed(self, kind: str, operation_id: str) -> Schema:
        for operation in self.overlay.named([operation_id], "results"):
            if kind == "parameters":
                return {"type": "object", "properties": operation.parameters}
            schema = self.of(operation)
            row: Schema = schema.get("items", schema)
            return row
        return {"type": "object"}

    def _shape(self, name: str) -> Schema:
        self.used.add(name)
        entry = self.shapes[name]
        members: dict[str, Schema] = {}
        for base in entry.get("extends", ()):
            members |= self._type(base).get("properties", {})
        for dropped in entry.get("without", ()):
            if members.pop(dropped, None) is None:
                self.overlay.stale.append(f"results: {name} has no field {dropped!r} to leave out")
        for field, text in entry.get("fields", {}).items():
            # A tree refers to itself by name; expanding that would never end.
            recursion = {"type": "object", "name": name, "recursive": True}
            is_children = text == f"list[{name}]"
            members[field] = (
                {"type": "array", "items": recursion} if is_children else self._type(text)
            )
        return {"type": "object", "name": name, "properties": members}
