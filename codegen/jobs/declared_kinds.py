"""The types that each job's arguments are held to when it is called."""

import ast
from collections.abc import Sequence

from codegen.jobs.declarations import Declaration, Parameter
from codegen.jobs.json_types import head, inner, members
from codegen.jobs.sources import Module

_ALIKE = {"Literal": "str", "Path": "PathLike"}


def kinds_by_job(declarations: Sequence[Declaration]) -> dict[str, dict[str, str]]:
    """In the notation of `workflows/engine/job_arguments.py`."""
    return {
        job.id: {each.name: _kinds(each) for each in job.parameters}
        for job in sorted(declarations, key=lambda job: job.id)
        if job.parameters
    }


def _kinds(parameter: Parameter) -> str:
    kinds = _names(parameter.home, parameter.annotation)
    if parameter.facts.get("holds") == "guest":
        kinds.append("[Guest]" if "[int]" in kinds else "Guest")
    # Where the default is off, None can mean nothing else.
    is_off = parameter.default and ast.unparse(parameter.default) in ("None", "False")
    is_optional = is_off or ast.unparse(parameter.annotation).endswith("| None")
    return " ".join(dict.fromkeys([*kinds, *(["None"] if is_optional else [])]))


def _names(module: Module, node: ast.expr) -> list[str]:
    names = []
    for home, member in members(module, node):
        if head(member) == "Sequence":
            names += [f"[{name}]" for name in _names(home, inner(member)[0])]
        else:
            names.append(_ALIKE.get(head(member), head(member)))
    return names
