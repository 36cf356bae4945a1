"""Finds the declared jobs, and checks that each says all that its surfaces need."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codegen.generator_error import CodegenError
from codegen.jobs.sources import Module, Sources

FOLDER = Path("proxmox_sdk/workflows/jobs")
_DECORATORS = ("guest_job", "cluster_job", "guest_reading", "cluster_reading")
# The methods, the command or the tools have these for themselves.
_RESERVED = (
    "timeout",
    "on_progress",
    "on_step",
    "cluster",
    "confirmation",
    "dry_run",
    "demo",
    "json",
    "yes",
    "help",
    "output",
)


@dataclass(frozen=True)
class Parameter:
    """`annotation` is without its help, and is written in the words of the module `home`."""

    name: str
    home: Module
    annotation: ast.expr
    default: ast.expr | None
    is_keyword_only: bool
    help: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Declaration:
    """`returns` is what the job's method gives, or None for a plain `JobResult`."""

    name: str
    module: Module
    is_on_guest: bool
    changes: bool
    docstring: str
    parameters: list[Parameter]
    returns: ast.expr | None
    facts: dict[str, Any]
    reports_progress: bool

    @property
    def id(self) -> str:
        return f"guest.{self.name}" if self.is_on_guest else self.name


def find_declarations(root: Path) -> list[Declaration]:
    sources, found = Sources(root), dict[str, Declaration]()
    for file in sorted((root / FOLDER).rglob("*.py")):
        module = sources.module(".".join(file.relative_to(root).with_suffix("").parts))
        assert module is not None
        for each in () if file.stem.endswith("_blocking") else _declared_in(module):
            if found.setdefault(each.id, each) is not each:
                raise CodegenError(f"{module.path}: the job {each.id} is declared twice")
    return list(found.values())


def _declared_in(module: Module) -> Iterator[Declaration]:
    for node in module.tree.body:
        match node:
            case ast.AsyncFunctionDef(decorator_list=[ast.Call(ast.Name(decorator)) as call]) if (
                decorator in _DECORATORS
            ):
                try:
                    yield _declaration(module, node, decorator, call)
                except ValueError as problem:
                    raise CodegenError(f"{module.path}: {node.name}: {problem}") from None


def _declaration(
    module: Module, node: ast.AsyncFunctionDef, decorator: str, call: ast.Call
) -> Declaration:
    given, changes = node.args, decorator.endswith("_job")
    if given.vararg or given.kwarg:
        raise ValueError("name each parameter")
    if not (docstring := ast.get_docstring(node)) or node.returns is None:
        raise ValueError("a job needs a docstring and a return type")
    defaults = [None] * (len(given.args) - len(given.defaults)) + given.defaults
    positional = list(zip(given.args, defaults, strict=True))[1:]
    # The runner reports for a job that changes something. One that reads does so itself.
    named = [
        (each, default)
        for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True)
        if changes or each.arg != "on_progress"
    ]
    parameters = [_parameter(module, *each, is_keyword_only=False) for each in positional]
    parameters += [_parameter(module, *each, is_keyword_only=True) for each in named]
    returns: ast.expr | None = node.returns
    if changes:  # It returns nothing, or an AsyncCarryOut[RESULT].
        returns = node.returns.slice if isinstance(node.returns, ast.Subscript) else None
    is_on_guest = decorator.startswith("guest")
    # A job of the client that only reads may be narrowed to a guest.
    taken = {*_RESERVED, *(() if decorator == "cluster_reading" else ["guest"])}
    if clash := next((each.name for each in parameters if each.name in taken), None):
        raise ValueError(f"the name {clash} is taken")
    reports = changes or len(named) < len(given.kwonlyargs)
    facts = _keywords(call)
    return Declaration(
        node.name, module, is_on_guest, changes, docstring, parameters, returns, facts, reports
    )


def _parameter(
    module: Module, node: ast.arg, default: ast.expr | None, *, is_keyword_only: bool
) -> Parameter:
    alias = node.annotation and module.definition(node.annotation)
    home, annotated = alias or (module, node.annotation)
    match annotated:
        case ast.Subscript(
            ast.Name("Annotated"), ast.Tuple([kind, ast.Call(ast.Name("Help"), [text]) as call])
        ):
            help, facts = ast.literal_eval(text), _keywords(call)
            return Parameter(node.arg, home, kind, default, is_keyword_only, help, facts)
    raise ValueError(f"write {node.arg} as Annotated[TYPE, Help(TEXT)]")


def _keywords(call: ast.Call) -> dict[str, Any]:
    try:
        return {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
    except ValueError:
        raise ValueError(f"{ast.unparse(call.func)} takes literal values only") from None
