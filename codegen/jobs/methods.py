"""The jobs as typed methods of the client, of a guest and of their planners."""

import ast
import textwrap
from collections.abc import Sequence
from pathlib import Path

from codegen.jobs.declarations import FOLDER, Declaration, Parameter
from codegen.jobs.declared_kinds import kinds_by_job
from codegen.output import Files, header
from codegen.templating import render

PACKAGE = Path("proxmox_sdk/workflows/methods")

_RUN_OPTIONS = {
    "timeout": "Seconds for the whole job. A task that has begun goes on.",
    "on_progress": "Is told how far the job has got.",
    "on_step": "Is told before and after each step.",
}
_LONG_READ_OPTIONS = {
    "timeout": "Seconds for the whole job. The result names what was not reached by then.",
    "on_progress": _RUN_OPTIONS["on_progress"],
}


def render_methods(declarations: Sequence[Declaration]) -> Files:
    files = {PACKAGE / "__init__.py": header(FOLDER.as_posix())}
    files[PACKAGE / "argument_kinds.py"] = render(
        "argument_kinds.py.jinja", header=header(FOLDER.as_posix()), jobs=kinds_by_job(declarations)
    )
    for name, is_on_guest in (("on_guest", True), ("on_client", False)):
        jobs = [each for each in declarations if each.is_on_guest == is_on_guest]
        types, values = set(), set()
        for job in jobs:
            types |= job.module.imports_for(job.returns) if job.returns else set()
            for each in job.parameters:
                types |= each.home.imports_for(each.annotation)
                values |= job.module.imports_for(each.default) if each.default else set()
        files[PACKAGE / f"{name}.py"] = render(
            "job_methods.py.jinja",
            header=header(FOLDER.as_posix()),
            is_on_guest=is_on_guest,
            type_imports=sorted(types),
            value_imports=sorted(values),
            methods=[_Method(each) for each in jobs],
        )
    return files


class _Method:
    def __init__(self, job: Declaration) -> None:
        self.job = job
        self.returns = ast.unparse(job.returns) if job.returns else "JobResult"
        if job.changes and self.returns != "AsyncGuest":
            self.returns += "[AsyncUndo]"
        self.positional = [_declared(each) for each in job.parameters if not each.is_keyword_only]
        self.keywords = [_declared(each) for each in job.parameters if each.is_keyword_only]
        self.arguments = [
            f"{each.name}={each.name}" if each.is_keyword_only else each.name
            for each in job.parameters
        ]
        self._options = _RUN_OPTIONS if job.changes else {"timeout": "Seconds for the whole job."}
        if job.reports_progress and not job.changes:
            self._options = _LONG_READ_OPTIONS

    def checked(self, subject: str) -> str:
        """The arguments of the job's own function, for a client or a guest's tracker."""
        job = self.job
        client = f"{subject}.api" if job.is_on_guest else subject
        named = ", ".join(f"{each.name}={each.name}" for each in job.parameters)
        parts = [subject, f'**checked("{job.id}", {client}, {named})'][: 2 if named else 1]
        if job.reports_progress and not job.changes:
            parts.insert(1, 'on_progress=callback("on_progress", on_progress)')
        return ", ".join(parts)

    def docstring(self, *, is_plan: bool) -> str:
        job = self.job
        helps = {each.name: each.help for each in job.parameters}
        text = (
            f"The plan of `{job.name}`, which changes nothing until it is run." if is_plan else ""
        )
        paragraphs = [_filled(each) for each in (text or job.docstring).split("\n\n")]
        if helps := helps | ({} if is_plan else self._options):
            lines = (_filled(f"{name}: {help}", "    ") for name, help in helps.items())
            paragraphs.append("\n".join(["Args:", *lines]))
        escaped = "\n\n".join(paragraphs).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
        return textwrap.indent(escaped, " " * 8).lstrip() + "\n" + " " * 8


def _filled(text: str, indent: str = "") -> str:
    return textwrap.fill(
        " ".join(text.split()), 88, initial_indent=indent, subsequent_indent=indent * 2
    )


def _declared(parameter: Parameter) -> str:
    default = f" = {ast.unparse(parameter.default)}" if parameter.default else ""
    annotation = ast.unparse(parameter.annotation)
    if parameter.facts.get("holds") == "guest":
        annotation = annotation.replace("str | int", "str | int | AsyncGuest")
    return f"{parameter.name}: {annotation}{default}"
