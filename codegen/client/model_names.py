"""Decides which models exist and what they are called.

A site is a place where a shape occurs: an operation's id, `Model/field`, or a format's site.
Sites with the same shape share a model. A released site keeps its model's name, and where such
sites drift apart the model has the fields of them all.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, chain, repeat
from typing import Any

from codegen.client import naming
from codegen.description.formats import Formats
from codegen.description.operations import Operation
from codegen.description.schema import Schema, either, innermost

# These need no `Cluster` or `Node` before them.
_STAND_ALONE = (["acme"], ["ceph"], ["ha"], ["sdn"])


@dataclass
class Model:
    name: str
    members: dict[str, Schema]
    is_format: bool = False
    users: list[tuple[Operation, str]] = field(default_factory=list)
    """Each operation that uses the model, with the field that holds it ("" for the result)."""

    @property
    def module(self) -> str:
        return naming.python_names([naming.snake(self.name)])[naming.snake(self.name)]

    @property
    def fields(self) -> dict[str, Schema]:
        return {name: each for name, each in self.members.items() if "alias" not in each}

    @property
    def default_key(self) -> str | None:
        keys = (name for name, each in self.members.items() if each.get("default_key"))
        return next(keys, None) if self.is_format else None


class Models:
    def __init__(
        self,
        operations: Collection[Operation],
        formats: Formats,
        *,
        released: Mapping[str, str],
        chosen: Mapping[str, str],
    ) -> None:
        self.by_name: dict[str, Model] = {}
        self.sites: dict[str, str] = {}
        self._given = {**chosen, **released}
        self._by_shape: dict[str, str] = {}
        self._formats = formats
        self._ids = {operation.id for operation in operations}
        results = [each for each in operations if innermost(each.returns).get("properties")]
        self._written = {name for each in results for name in _written_names(each.returns)}
        # Given names are known first, so that other sites with their shape can take them. The
        # order below must not depend on the lock, or writing the lock would change the code.
        for site in sorted(formats.keys.keys() & self._given.keys()):
            self._by_shape.setdefault(self._format_shape(site), self._given[site])
        for site in sorted(formats.keys):
            self._add_format(site)
        results.sort(key=_rank)
        for operation in results:
            row = innermost(operation.returns)
            if name := self._given.get(operation.id) or row.get("name"):
                self._by_shape.setdefault(self._shape(row), name)
        for operation in results:
            self._add(operation.id, innermost(operation.returns), operation, "")
        for operation in results:
            self._descend(self.by_name[self.sites[operation.id]], operation, ())

    def at(self, site: str, schema: Schema) -> Model | None:
        """The model for a schema that occurs at a site, lists and maps unwrapped."""
        inner = innermost(schema)
        if inner.get("recursive"):
            site = site.split("/")[0]
            return self.by_name[site]
        if "format_site" in inner:
            site = inner["format_site"]
        elif not inner.get("properties"):
            return None
        return self.by_name[self.sites[site]]

    def _add_format(self, site: str) -> None:
        keys, shape = self._formats.keys[site], self._format_shape(site)
        name = self._given.get(site) or self._by_shape.get(shape)
        name = name or self._free([naming.camel(site.removeprefix("format."))], site)
        self._define(site, name, shape, keys, is_format=True).users.append(
            self._formats.users[site]
        )

    def _add(self, site: str, schema: Schema, operation: Operation, holder: str) -> Model:
        shape = self._shape(schema)
        name = self.sites.get(site) or self._given.get(site) or schema.get("name")
        name = name or self._by_shape.get(shape) or self._free(self._ideas(site, operation), site)
        model = self._define(site, name, shape, schema["properties"], is_format=False)
        model.users.append((operation, holder))
        return model

    def _descend(self, model: Model, operation: Operation, above: tuple[str, ...]) -> None:
        for name, member in list(model.fields.items()):
            if innermost(member).get("properties") and model.name not in above:
                child = self._add(f"{model.name}/{name}", innermost(member), operation, name)
                self._descend(child, operation, (*above, model.name))

    def _define(
        self, site: str, name: str, shape: str, members: dict[str, Schema], *, is_format: bool
    ) -> Model:
        model = self.by_name.setdefault(name, Model(name, members, is_format))
        model.members = either([model.members, members])
        self.sites[site] = name
        self._by_shape.setdefault(shape, name)
        return model

    def _ideas(self, site: str, operation: Operation) -> list[str]:
        if "/" in site:
            parent, holder = site.split("/", 1)
            return [parent + naming.singular(naming.camel(holder)), parent + naming.camel(holder)]
        words = [word for word in naming.path_words(operation.path) if word != "item"]
        base = naming.camel(*(words[1:] if words[1:2] in _STAND_ALONE else words))
        one = naming.singular(base)
        if operation.method != "GET":
            return [f"{one}Result", f"{one}{operation.method.title()}Result"]
        if "items" not in operation.returns:
            return [one, f"{one}Details"] if operation.path.endswith("}") else [base, f"{base}Info"]
        if operation.id.removesuffix("get") + "item_get" in self._ids:
            return [f"{one}Summary", f"{one}Entry"]
        return [f"{base}Entry"] if one == base else [one, f"{one}Entry"]

    def _free(self, ideas: list[str], site: str) -> str:
        names = {*self.by_name, *self._given.values(), *self._written}
        # Modules are named after models, so letter case does not set two apart.
        taken = {name.lower() for name in names}
        last_resorts = accumulate(repeat("Variant"), initial=naming.camel(site))
        return next(name for name in chain(ideas, last_resorts) if name.lower() not in taken)

    def _format_shape(self, site: str) -> str:
        return "format" + self._shape({"properties": self._formats.keys[site]})

    def _shape(self, schema: Schema) -> str:
        return json.dumps(self._outline(schema), sort_keys=True)

    def _outline(self, schema: Schema) -> Any:
        if "format_site" in schema:
            return self.sites[schema["format_site"]]
        if schema.get("properties"):
            return {name: self._outline(each) for name, each in schema["properties"].items()}
        inner = schema.get("items") or schema.get("values")
        return [
            schema.get("type"),
            inner and self._outline(inner),
            sorted(map(str, schema.get("enum", ()))),
            schema.get("format") if schema.get("format") in ("pve-tag-list", "memory") else None,
            schema.get("alias"),
        ]


def _rank(operation: Operation) -> tuple[bool, bool, int, str]:
    """A shared shape is named after the plainest read of one item."""
    return (
        operation.method != "GET",
        "items" in operation.returns,
        len(operation.id),
        operation.id,
    )


def _written_names(schema: Schema) -> Iterator[str]:
    """The names of the overlay's shapes within a schema."""
    inner = innermost(schema)
    if "name" in inner:
        yield inner["name"]
    for member in inner.get("properties", {}).values():
        yield from _written_names(member)
