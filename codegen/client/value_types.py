"""The Python types of results, fields and keywords."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from codegen.client.model_names import Models
from codegen.description.operations import Operation
from codegen.description.schema import Schema, is_family

SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
READ_VALUES = {"Bytes": "integer", "JoinedPaths": "string"}
FIELD_TYPES = {"Items": "array", "Mebibytes": "integer", "DecodedText": "string", **READ_VALUES}
"""The types in `fields.py` and `read_values.py` of `core/codec`, and what each is in JSON."""
_KEYS = ("sshkeys", "ssh-public-keys")
_NOT_MODELS = {*SCALARS.values(), "Any", "None", "bytes", "Task", *FIELD_TYPES}
_CONTAINERS = {"list": "list[{}]", "map": "dict[str, {}]", "family": "dict[int, {}]"}


@dataclass(frozen=True)
class ResultType:
    """`name` is a scalar, a model, or one of `list`, `map` and `family`, which have an `inner`."""

    name: str
    inner: "ResultType | None" = None
    enum: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(\w+)\[(.+)\]", text)
        return cls(found[1], cls.parse(found[2])) if found else cls(text)

    def __str__(self) -> str:
        return f"{self.name}[{self.inner}]" if self.inner else self.name

    @property
    def model(self) -> str | None:
        if self.inner:
            return self.inner.model
        return None if self.name in _NOT_MODELS else self.name

    def annotation(self, spelt: Callable[[str], str]) -> str:
        """The type in Python. `spelt` gives a builtin's name where the plain one is shadowed."""
        if self.inner:
            outline = re.sub(r"\w+", lambda word: spelt(word[0]), _CONTAINERS[self.name])
            return outline.format(self.inner.annotation(spelt))
        return f"models.{self.name}" if self.model else spelt(self.name)

    def can_replace(self, released: "ResultType") -> bool:
        """Whether code that was written for the released type works with this one."""
        if released.name in ("Any", "None") or (released.name, self.name) == ("int", "float"):
            return True
        if self.name in READ_VALUES and released.name == SCALARS[READ_VALUES[self.name]]:
            return True
        if self.inner and released.inner:
            return self.name == released.name and self.inner.can_replace(released.inner)
        # A model can be subscripted as the plain object was.
        return self.name == released.name or (str(released) == "map[Any]" and self._is_model)

    @property
    def _is_model(self) -> bool:
        return self.model == self.name


def result_type(models: Models, operation: Operation) -> ResultType:
    if operation.starts_task:
        return ResultType("Task")
    if operation.is_download and "type" not in operation.returns:
        return ResultType("bytes")
    if operation.returns.get("type") == "null":
        return ResultType("None")
    return _value_type(models, operation.id, operation.returns)


def field_type(models: Models, model_name: str, name: str, schema: Schema) -> ResultType:
    is_key = models.by_name[model_name].is_format
    if schema.get("format") == "pve-tag-list" or (is_key and list_separator(name, schema)):
        return ResultType("Items")
    if schema.get("format") == "memory":
        return ResultType("Mebibytes")
    if schema.get("format") in READ_VALUES:
        return ResultType(schema["format"])
    if schema.get("decoded"):
        return ResultType("DecodedText")
    found = _value_type(models, f"{model_name}/{name}", schema)
    return ResultType("family", found) if is_family(name) else found


def _value_type(models: Models, site: str, schema: Schema) -> ResultType:
    kind = schema.get("type", "string" if "enum" in schema else "any")
    if kind == "array":
        return ResultType("list", _value_type(models, site, schema.get("items", {})))
    if kind == "object" and not (schema.get("properties") or schema.get("recursive")):
        return ResultType("map", _value_type(models, site, schema.get("values", {})))
    if model := models.at(site, schema):
        return ResultType(model.name)
    found = ResultType(SCALARS.get(kind, "Any"))
    return (
        replace(found, enum=tuple(map(str, schema.get("enum", ())))) if kind == "string" else found
    )


def list_separator(name: str, schema: Schema) -> str | None:
    """What joins the value's items, if it is a list that travels as one text."""
    is_list = (
        "separator" in schema or schema.get("format", "").endswith("-list") or name == "delete"
    )
    # Where a release makes it an array, repeated keys are the form that every release takes.
    kinds = {each.get("type", "string") for each in (schema, *schema.get("retyped", ()))}
    is_text = "array" not in kinds and schema.get("type", "string") == "string"
    return schema.get("separator", ",") if is_list and is_text and "enum" not in schema else None


def keyword_types(models: Models, name: str, schema: Schema) -> list[str]:
    """What a keyword takes: builtins and `models.` by name, and each enum value in quotes."""
    if schema.get("upload"):
        return ["str", "PathLike[str]", "IO[bytes]", "Upload"]
    own = _accepted(models, name, schema)
    later = (kind for other in schema.get("retyped", ()) for kind in _accepted(models, name, other))
    return list(dict.fromkeys([*own, *later]))


def _accepted(models: Models, name: str, schema: Schema) -> list[str]:
    if schema.get("type") == "array":
        items = _accepted(models, "", schema.get("items", {}))
        return [f"item {kind}" for kind in items]
    if "format_site" in schema:
        model = models.by_name[models.sites[schema["format_site"]]]
        default = model.members.get(model.default_key or "", {}).get("type", "string")
        return list(dict.fromkeys(["str", SCALARS[default], f"models.{model.name}"]))
    if schema.get("format") == "pve-vmid-list":
        return ["str", "int", "item str", "item int", "item None"]
    if schema.get("takes_mapping"):
        return ["str", "item str", "Mapping[str, str]"]
    if list_separator(name, schema) or schema.get("format", "").endswith("-list") or name in _KEYS:
        return ["str", "item str"]
    if schema.get("takes_number"):
        return ["str", "int"]
    if "enum" in schema and schema.get("type", "string") == "string":
        return [json.dumps(str(value)) for value in schema["enum"]]
    return [SCALARS.get(schema.get("type", "string"), "str")]


def union(kinds: list[str], spelt: Callable[[str], str]) -> str:
    """The annotation for what `keyword_types` gave."""
    items = [kind.removeprefix("item ") for kind in kinds if kind.startswith("item ")]
    literals = [kind for kind in kinds if kind.startswith('"')]
    parts = [f"Literal[{', '.join(literals)}]"] if literals else []
    parts += [spelt(kind) for kind in kinds if not kind.startswith(('"', "item "))]
    # The order of an array can matter, as in a command; that of a list in one text rarely does.
    container = "Collection" if parts else "Sequence"
    return " | ".join([*parts, f"{container}[{union(items, spelt)}]"] if items else parts)


def still_accepted(released: str, kinds: list[str]) -> bool:
    prefix = "item " if released.startswith("item ") else ""
    kind = released.removeprefix(prefix)
    wider = "str" if kind.startswith('"') else "float" if kind == "int" else kind
    return released in kinds or prefix + wider in kinds
