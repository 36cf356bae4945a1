"""What an annotation comes to in JSON."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from codegen.jobs.sources import Module

Schema = dict[str, Any]

# Lists that also say what may be missing from them. In JSON they are just lists.
LISTS_WITH_GAPS = ("Found", "FoundGuests")
_NAMES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean"}
_NAMES |= dict.fromkeys(("Sequence", "list", "tuple", *LISTS_WITH_GAPS), "array")
_NAMES |= dict.fromkeys(("Mapping", "dict"), "object")


def members(module: Module, node: ast.expr) -> Iterator[tuple[Module, ast.expr | ast.ClassDef]]:
    """The alternatives of a union, with aliases followed and without None."""
    if isinstance(node, ast.BinOp):
        yield from members(module, node.left)
        if head(node.right) != "Any":  # There it stands for None.
            yield from members(module, node.right)
    elif found := module.definition(node):
        home, value = found
        yield from [found] if isinstance(value, ast.ClassDef) else members(home, value)
    elif not isinstance(node, ast.Constant):
        yield module, node


def input_types(module: Module, node: ast.expr) -> tuple[list[str], list[str]]:
    """A parameter's JSON types and choices. A path, bytes or a class of ours are for scripts."""
    types, choices = [], []
    for _, member in members(module, node):
        if head(member) == "Literal":
            choices += [ast.literal_eval(each) for each in inner(member)]
        types.append("string" if head(member) == "Literal" else _NAMES.get(head(member)))
    return list(dict.fromkeys(filter(None, types))), choices


class ResultClasses:
    """The fields of the dataclasses that jobs return, described by their `Attributes:`."""

    def __init__(self) -> None:
        self.fields: dict[str, dict[str, Schema]] = {}

    def schema(self, module: Module, node: ast.expr) -> Schema:
        found = [self._schema(*each) for each in members(module, node)]
        return found[0] if len(found) == 1 else {}

    def _schema(self, module: Module, member: ast.expr | ast.ClassDef) -> Schema:
        name = head(member)
        if name == "AsyncGuest":  # A handle's `to_dict` is that of its `info`.
            return self.schema(module, ast.Name("GuestInfo"))
        if isinstance(member, ast.ClassDef):
            if name not in self.fields:
                self.fields[name] = {}  # It may hold itself.
                self.fields[name] = self._fields(module, member)
            return {"type": "object", "class": name}
        if _NAMES.get(name) == "array":
            return {"type": "array", "items": self.schema(module, inner(member)[0])}
        if name in ("Literal", "bytes") or name.endswith("Error"):
            return {"type": "string"}
        return {} if name == "Any" else {"type": _NAMES.get(name, "object")}

    def _fields(self, module: Module, node: ast.ClassDef) -> dict[str, Schema]:
        fields: dict[str, Schema] = {}
        bases = [each.value if isinstance(each, ast.Subscript) else each for each in node.bases]
        for home, base in filter(None, map(module.definition, bases)):
            fields |= self._fields(home, base) if isinstance(base, ast.ClassDef) else {}
        section = (ast.get_docstring(node) or "").partition("Attributes:\n")[2]
        about = dict(re.findall(r"^    (\w+): (.*(?:\n {8}.*)*)", section, re.MULTILINE))
        for each in node.body:
            match each:
                case ast.AnnAssign(ast.Name(name), annotation):
                    pass
                case ast.FunctionDef(name, returns=ast.expr() as annotation) if name in about:
                    pass
                case _:
                    continue
            if head(annotation) != "bytes" and not name.startswith("_"):
                text = {"description": " ".join(about[name].split())} if name in about else {}
                fields[name] = self.schema(module, annotation) | text
        return fields


def head(node: ast.expr | ast.ClassDef) -> str:
    if isinstance(node, ast.ClassDef):
        return node.name
    return ast.unparse(node.value if isinstance(node, ast.Subscript) else node)


def inner(node: ast.expr | ast.ClassDef) -> list[ast.expr]:
    assert isinstance(node, ast.Subscript)
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
