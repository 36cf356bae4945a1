"""`jobs.json`, the data behind `catalog.jobs()`."""

import ast
import json
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from codegen.generator_error import CodegenError
from codegen.jobs.declarations import Declaration, Parameter
from codegen.jobs.json_types import LISTS_WITH_GAPS, ResultClasses, input_types
from codegen.jobs.sources import Module
from codegen.output import Files

FILE = Path("proxmox_sdk/api/catalog/jobs.json")
_GUEST = {"name": "guest", "help": "Name or id.", "types": ["string"], "flag": "--guest"}
_GUEST_FACTS = {"required": True, "holds": "guest"}


def render_entries(declarations: Sequence[Declaration], operations: Collection[str]) -> Files:
    classes = ResultClasses()
    entries = {each.id: _entry(each, operations, classes) for each in declarations}
    for id, entry in entries.items():
        if entry["bulk"] and entry["bulk"] not in entries:
            raise CodegenError(f"the job {id} names {entry['bulk']}, which is no job")
    document = {"jobs": entries, "classes": dict(sorted(classes.fields.items()))}
    return {FILE: json.dumps(document, indent=1, ensure_ascii=False) + "\n"}


def _entry(job: Declaration, operations: Collection[str], classes: ResultClasses) -> dict[str, Any]:
    summary, _, details = job.docstring.partition("\n\n")
    home, result = _result(job)
    entry = {
        "summary": " ".join(summary.split()),
        "details": "\n\n".join(" ".join(part.split()) for part in details.split("\n\n")),
        "changes": job.changes,
        "reports_progress": job.reports_progress,
        "result": _result_name(result),
        "risk": "write" if job.changes else "read",
        "interrupts": False,
        "replaces": job.facts["operations"],
        "only_with": [],
        "also_reads": [],
        "synonyms": "",
        "command": job.name.replace("_", "-"),
        "example": None,
        "tool": None,
        "bulk": None,
        "bulk_arguments": {},
        "needs_one_of": [],
        **job.facts,
        "parameters": [_GUEST | _GUEST_FACTS] if job.is_on_guest else [],
        "returns": classes.schema(home, result),
    }
    entry["parameters"] += [_parameter(job, each) for each in job.parameters]
    for name in ("operations", "replaces", "also_reads"):
        # With fewer releases in spec/, some do not exist.
        entry[name] = [each for each in operation_ids(entry[name]) if each in operations]
    if not entry["operations"]:
        raise CodegenError(f"the job {job.id} names no operation that exists")
    return entry


def _result(job: Declaration) -> tuple[Module, ast.expr]:
    """A job that makes a guest gives its handle, which has the result as `creation`."""
    if job.returns and not (job.changes and ast.unparse(job.returns) == "AsyncGuest"):
        return job.module, job.returns
    results = job.module.sources.module("proxmox_sdk.workflows.engine.results")
    assert results is not None
    return results, ast.Name("JobResult")


def _result_name(result: ast.expr) -> str:
    name = re.sub(rf"^({'|'.join(LISTS_WITH_GAPS)})\[", "list[", ast.unparse(result))
    return name.replace("AsyncGuest", "GuestInfo")


def _parameter(job: Declaration, parameter: Parameter) -> dict[str, Any]:
    types, choices = input_types(parameter.home, parameter.annotation)
    if not types:
        raise CodegenError(f"{job.id}: no JSON value fits its parameter {parameter.name}")
    dashed = parameter.name.replace("_", "-")
    default = parameter.default and _value(job.module, parameter.default)
    flag = f"--{dashed}"
    if types == ["boolean"] and default is not False:
        flag = f"/--no-{dashed}" if default else f"--{dashed}/--no-{dashed}"
    return {
        "name": parameter.name,
        "help": parameter.help,
        "types": types,
        "flag": flag,
        **({"required": True} if parameter.default is None else {"default": default}),
        **({"choices": choices} if choices else {}),
        **parameter.facts,
    }


def _value(module: Module, node: ast.expr) -> Any:
    _, value = module.definition(node) or (module, node)
    assert isinstance(value, ast.expr)
    # The defaults of a new guest are wrapped, to tell them from a value that was stated.
    return ast.literal_eval(value.args[0] if isinstance(value, ast.Call) else value)


def operation_ids(names: Iterable[str]) -> list[str]:
    both = (name.replace("*", kind) for name in names for kind in ("qemu", "lxc"))
    return list(dict.fromkeys(both))
