"""Finds the property strings among parameters and fields, and gives each kind one set of keys."""

from collections.abc import Iterable
from typing import Any

from codegen.client import naming
from codegen.description.operations import Operation
from codegen.description.overlay import Overlay, require_evidence
from codegen.description.schema import Schema, either


class Formats:
    """Property-string formats by site, such as `qemu.net`.

    Reading and writing a setting share a site, so that what was read can be sent back.
    """

    def __init__(self, overlay: Overlay) -> None:
        self.named: dict[str, dict[str, Any]] = overlay.load("formats")
        for name, entry in self.named.items():
            require_evidence(entry, f"formats.toml: {name}")
        self.keys: dict[str, dict[str, Schema]] = {}
        self.users: dict[str, tuple[Operation, str]] = {}
        """An operation and the name under which it uses the format, for the keys' wording."""

    def mark(self, operations: Iterable[Operation]) -> None:
        """Replaces each property string's keys by its site, under `format_site`."""
        operations = list(operations)
        for operation in operations:
            operation.parameters = {
                name: self._marked(schema, name, operation)
                for name, schema in operation.parameters.items()
            }
        for operation in operations:
            operation.returns = self._marked(operation.returns, "result", operation)

    def _marked(self, schema: Schema, name: str, operation: Operation) -> Schema:
        marked = dict(schema)
        for container in ("items", "values"):
            if container in schema:
                marked[container] = self._marked(schema[container], name, operation)
        if "properties" in schema:
            marked["properties"] = {
                field: self._marked(member, field, operation)
                for field, member in schema["properties"].items()
            }
        if schema.get("type", "string") != "string":
            return marked
        if schema.get("format") in self.named:
            site, keys = f"format.{schema['format']}", self.named[schema["format"]]["keys"]
            keys = either([keys, marked.pop("keys", keys)])
        elif "keys" in schema:
            site, keys = f"{_area(operation)}.{name.removesuffix('[n]')}", marked.pop("keys")
        else:
            return marked
        keys = _in_oldest_spelling(keys)
        self.keys[site] = either([self.keys.get(site, keys), keys])
        self.users.setdefault(site, (operation, name))
        return marked | {"type": "string", "format_site": site}


def _in_oldest_spelling(keys: dict[str, Schema]) -> dict[str, Schema]:
    """A renamed key lives on as an alias, so its first name is the one that every release takes."""
    renamed = {key["alias"]: name for name, key in keys.items() if "alias" in key and "type" in key}
    spelt = dict(keys)
    for name, key in keys.items():
        if name in renamed:
            spelt[name] = {"alias": renamed[name]}
        elif name in renamed.values():
            spelt[name] = {fact: value for fact, value in key.items() if fact != "alias"}
        elif key.get("alias") in renamed:
            spelt[name] = key | {"alias": renamed[key["alias"]]}
    return spelt


def _area(operation: Operation) -> str:
    words = [word for word in naming.path_words(operation.path) if word != "item"]
    if words[0] in ("qemu", "lxc"):
        return words[0]
    # Hardware mappings all call their one parameter `map`.
    return "_".join(words[: 3 if "mapping" in words else 2])
