"""Applies what we know and the description does not say: tags, tasks and secrets."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from codegen.description.operations import Operation
from codegen.description.schema import Schema, is_family
from codegen.description.store import load_toml
from codegen.generator_error import CodegenError

_FALLBACK_TAGS = {"node": "node", "nodes": "node"}


class Overlay:
    """The files in `spec/overlay`, and the entries in them that matched nothing."""

    def __init__(self, root: Path, operations: dict[str, Operation]) -> None:
        self.folder = root / "spec/overlay"
        self.operations = operations
        self.stale: list[str] = []

    def load(self, name: str) -> dict[str, Any]:
        return load_toml(self.folder / f"{name}.toml")

    def named(self, ids: Iterable[str], where: str) -> Iterator[Operation]:
        for operation_id in ids:
            if operation_id in self.operations:
                yield self.operations[operation_id]
            else:
                self.stale.append(f"{where}: no operation {operation_id}")

    def matching(self, pattern: str, where: str) -> list[Operation]:
        found = [each for each in self.operations.values() if re.fullmatch(pattern, each.id)]
        if not found:
            self.stale.append(f"{where}: {pattern!r} matches no operation")
        return found

    def refuse_stale(self, releases: Iterable[str]) -> None:
        """While a release that the overlay covers is missing, any entry may belong to it."""
        if self.stale and set(self.load("behaviour")["releases"]) <= set(releases):
            raise CodegenError("stale entries under spec/:\n  " + "\n  ".join(self.stale))


def require_evidence(entry: dict[str, Any], where: str) -> None:
    if not entry.get("evidence"):
        raise CodegenError(f"{where} names no evidence")


def apply_tags(overlay: Overlay) -> dict[str, str]:
    """Tags every operation, and returns what each tag is about."""
    tags = overlay.load("tags")["tags"]
    for tag, entry in tags.items():
        for pattern in entry["operations"]:
            for operation in overlay.matching(pattern, "tags.toml"):
                operation.tags = sorted({*operation.tags, tag})
    for operation in overlay.operations.values():
        if not operation.tags:
            operation.tags = [_FALLBACK_TAGS.get(operation.id.split("_")[0], "cluster")]
    return {tag: entry["about"] for tag, entry in sorted(tags.items())}


def apply_behaviour(overlay: Overlay) -> None:
    behaviour = overlay.load("behaviour")
    for operation in overlay.operations.values():
        is_text = operation.returns.get("type") == "string"
        operation.starts_task = operation.method != "GET" and is_text
        highest = behaviour["indexes"].get(operation.id.split("_")[0], {})
        for name, schema in operation.parameters.items():
            if schema.get("format") in behaviour["separators"]:
                schema["separator"] = behaviour["separators"][schema["format"]]
            if is_family(name) and name.removesuffix("[n]") in highest:
                schema["max_index"] = highest[name.removesuffix("[n]")]
    for operation in overlay.named(behaviour["not_tasks"], "behaviour.toml"):
        operation.starts_task = False
    for operation in overlay.named(behaviour["tasks"], "behaviour.toml"):
        operation.starts_task = True
    for operation in overlay.named(behaviour["not_tools"], "behaviour.toml"):
        operation.no_tool_reason = behaviour["not_tools"][operation.id]
    for entry in behaviour["parameters"]:
        require_evidence(entry, f"behaviour.toml: {entry['operations']}")
        for operation in overlay.matching(entry["operations"], "behaviour.toml"):
            for name, facts in entry["set"].items():
                if name in operation.parameters:
                    operation.parameters[name] = _amended(operation.parameters[name], facts)
                else:
                    overlay.stale.append(f"behaviour.toml: {operation.id} has no {name!r}")


def _amended(schema: Schema, facts: Schema) -> Schema:
    amended = schema | facts
    if amended.pop("no_default", False):
        amended.pop("default", None)
    if "keys" in facts:
        amended["keys"] = {
            name: key | facts["keys"].get(name, {}) for name, key in schema["keys"].items()
        }
    return amended


def apply_secrets(overlay: Overlay) -> list[str]:
    """Marks secret parameters and fields, and returns the names that are secret everywhere."""
    secrets = overlay.load("secrets")
    everywhere: list[str] = secrets["everywhere"]["names"]
    for operation in overlay.operations.values():
        for name in operation.parameters.keys() & everywhere:
            operation.parameters[name]["secret"] = True
    for operation in overlay.named(secrets["operations"], "secrets.toml"):
        entry = secrets["operations"][operation.id]
        require_evidence(entry, f"secrets.toml: {operation.id}")
        operation.secret_fields = entry["fields"]
        for name in entry["parameters"]:
            if name in operation.parameters:
                operation.parameters[name]["secret"] = True
            else:
                overlay.stale.append(f"secrets.toml: {operation.id} has no {name!r}")
    return everywhere
