"""Looks up our own words for operations, parameters, fields and property-string keys."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from codegen.client import naming
from codegen.description.operations import Operation
from codegen.description.store import load_toml
from codegen.generator_error import CodegenError

REFERENCE = re.compile(r"`([a-z0-9_]+_(?:get|post|put|delete))`")
Glossary = dict[str, dict[str, str]]
"""Text by scope (globs, joined by spaces) and then by name."""


class Wording:
    """An area's glossary covers the operations of its own file; `common.toml` covers all."""

    def __init__(self, root: Path, operations: dict[str, Operation]) -> None:
        files = sorted((root / "spec/wording").glob("*.toml"))
        self._documents = {file.stem: load_toml(file) for file in files}
        self._operations = operations
        self._area: dict[str, str] = {}
        for area, document in self._documents.items():
            for operation_id in document.get("operations", {}):
                if self._area.setdefault(operation_id, area) != area:
                    raise CodegenError(f"spec/wording: {operation_id} is worded twice")
        self._writes: dict[str, list[Operation]] = {}
        for operation in operations.values():
            if operation.method in ("POST", "PUT"):
                self._writes.setdefault(naming.route(operation.path), []).append(operation)

    def stale(self) -> Iterator[str]:
        for area, document in self._documents.items():
            named = {*document.get("operations", {}), *REFERENCE.findall(str(document))}
            for operation_id in sorted(named - self._operations.keys()):
                yield f"wording/{area}.toml: no operation {operation_id}"

    def entry(self, operation: Operation) -> dict[str, Any]:
        """The operation's `summary`, `details` and `also`; empty if it has no wording yet."""
        area = self._area.get(operation.id)
        return dict(self._documents[area]["operations"][operation.id]) if area else {}

    def parameter(self, operation: Operation, name: str) -> str:
        return self._own(operation, "parameters", name) or self._common("parameters", name)

    def field(self, operation: Operation, holder: str, name: str) -> str:
        own = self._own(operation, "fields", f"{holder}/{name}")
        own = own or self._own(operation, "fields", name)
        return own or self._common("fields", name) or self._as_written(operation, name)

    def key(self, operation: Operation, parameter: str, key: str) -> str:
        glossary = self._glossary(operation, "keys")
        return _most_specific(glossary, parameter.removesuffix("[n]"), key)

    def _as_written(self, operation: Operation, name: str) -> str:
        """A setting that is read back means what it meant when it was written."""
        route = naming.route(operation.path)
        for related in (route, route.removesuffix("/{}"), route + "/{}"):
            for write in self._writes.get(related, ()):
                if name in write.parameters and (text := self._own(write, "parameters", name)):
                    return text
        return ""

    def _own(self, operation: Operation, table: str, name: str) -> str:
        return _most_specific(self._glossary(operation, table), operation.id, name)

    def _glossary(self, operation: Operation, table: str) -> Glossary:
        glossary: Glossary = self._documents.get(self._area.get(operation.id, ""), {}).get(
            table, {}
        )
        return glossary

    def _common(self, table: str, name: str) -> str:
        return _most_specific(self._documents["common"][table], "", name)


def _most_specific(glossary: Glossary, subject: str, name: str) -> str:
    matches = [
        (len(glob.replace("*", "")), texts[name])
        for scope, texts in glossary.items()
        if name in texts
        for glob in scope.split()
        if fnmatchcase(subject, glob)
    ]
    return max(matches, key=lambda match: match[0], default=(0, ""))[1]
