"""Reads the SDK's source without running it, since it imports what is about to be generated."""

import ast
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path


class Sources:
    """The modules of one project, each parsed once."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._modules: dict[str, Module | None] = {}

    def module(self, name: str) -> "Module | None":
        """None for a library's, a package or a generated one."""
        if name not in self._modules:
            path = Path(*name.split(".")).with_suffix(".py")
            is_ours = not name.startswith("proxmox_sdk.api.") and (self.root / path).is_file()
            self._modules[name] = Module(self, name, path) if is_ours else None
        return self._modules[name]


@dataclass
class Module:
    sources: Sources
    name: str
    path: Path

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse((self.sources.root / self.path).read_bytes(), self.path.as_posix())

    @cached_property
    def _imported(self) -> dict[str, tuple[str, str]]:
        return {
            name.asname or name.name: (node.module or "", name.name)
            for node in ast.walk(self.tree)
            if isinstance(node, ast.ImportFrom)
            for name in node.names
        }

    @cached_property
    def _defined(self) -> dict[str, ast.expr | ast.ClassDef]:
        found: dict[str, ast.expr | ast.ClassDef] = {}
        for node in self.tree.body:
            match node:
                case ast.ClassDef(name):
                    found[name] = node
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    found[name] = value
        return found

    def definition(self, node: ast.expr) -> "tuple[Module, ast.expr | ast.ClassDef] | None":
        """The value or class that a name, or an imported module's attribute, stands for."""
        match node:
            case ast.Name(name) if name in self._defined:
                return self, self._defined[name]
            case ast.Name(name) if name in self._imported:
                home, original = self._imported[name]
            case ast.Attribute(ast.Name(name), original) if name in self._imported:
                home = ".".join(self._imported[name])
            case _:
                return None
        module = self.sources.module(home)
        return module.definition(ast.Name(original)) if module else None

    def imports_for(self, node: ast.expr) -> set[str]:
        """The statements that let another module use this expression."""
        statements = set()
        for name in {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}:
            if name in self._imported:
                home, original = self._imported[name]
                alias = f" as {name}" if name != original else ""
                statements.add(f"from {home} import {original}{alias}")
            elif name in self._defined:
                statements.add(f"from {self.name} import {name}")
        return statements
