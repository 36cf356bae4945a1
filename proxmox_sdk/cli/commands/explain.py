"""Finding and explaining jobs and operations. None of this needs a cluster."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer
from rich.text import Text

from proxmox_sdk import InvalidRequestError, NotFoundError, catalog
from proxmox_sdk.catalog import Job, Operation, Parameter
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.parsing import Definition
from proxmox_sdk.cli.command_session import session_of
from proxmox_sdk.cli.job_commands import ready_lines, syntax
from proxmox_sdk.cli.menu import METHODS
from proxmox_sdk.cli.output import tables, terminal

_RISK_STYLES = {"read": "green", "sensitive": "yellow", "write": "yellow"}
_FEW_VALUES = 12
_FEW_MATCHES = 8
_FEW_JOBS = 3


def search(
    ctx: typer.Context,
    words: Annotated[list[str] | None, opt.argument("[WORD]...", "Such as: grow a disk")] = None,
    tag: Annotated[
        str | None, opt.text("--tag", "TAG", "Search only this tag, or with no words list it.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option("--limit", metavar="N", min=1, help="At most this many.")
    ] = None,
) -> None:
    """The commands of jobs come first. With neither words nor a tag, lists the tags."""
    session = session_of(ctx)
    if not words and tag is None:
        tags = catalog.tags()
        terminal.print_json(tags) if session.json else tables.pairs(tags.items())
        return
    if words:
        found = catalog.search(" ".join(words), limit=limit or _FEW_MATCHES, tag=tag)
    else:
        found = catalog.tagged(tag or "")[:limit]
    most = min(limit or _FEW_JOBS, _FEW_JOBS)
    jobs = ready_lines.usages(
        catalog.search_jobs(" ".join(words), most) if words and tag is None else []
    )
    if session.json:
        for line, job in jobs.items():
            terminal.note(f"{line}: {job.summary}")
        terminal.print_json([_search_row(each) for each in found])
    else:
        rows = [("job", line, job.summary) for line, job in jobs.items()]
        rows += [(each.method.lower(), each.path, each.summary) for each in found]
        tables.pairs(
            (kind, Text.assemble((name, "bold"), f"\n{about}")) for kind, name, about in rows
        )
    if not (found or jobs):
        terminal.note("Nothing matches. `proxmox search` lists the tags.")


def _search_row(each: Operation) -> dict[str, str]:
    return {
        "id": each.id,
        "method": each.method,
        "path": each.path,
        "summary": each.summary,
        "risk": each.risk,
    }


def describe(
    ctx: typer.Context,
    path: Annotated[
        str,
        opt.argument("PATH", "A path, an operation's id or a job's name."),
    ],
    method: Annotated[str | None, opt.text("--method", "METHOD", "Only this method.")] = None,
    parameter: Annotated[
        str | None, opt.text("--parameter", "NAME", "One parameter in full, such as net0.")
    ] = None,
) -> None:
    """The path may be a real one, or have placeholders: /nodes/{node}/qemu"""
    if jobs := catalog.jobs_named(path):
        if method is not None or parameter is not None:
            raise typer.BadParameter("--method and --parameter go with a path, not with a job")
        _describe_jobs(jobs, as_json=session_of(ctx).json)
        return
    found = _operations(path, method)
    if parameter is not None:
        found = [each for each in found if _described(each, parameter)] or found[:1]
    if session_of(ctx).json:
        terminal.print_json([catalog.describe(each, parameter) for each in found])
        return
    for number, operation in enumerate(found):
        if number:
            terminal.say()
        if parameter is None:
            _show_operation(operation)
            if hint := ready_lines.safer_way(operation):
                terminal.note(hint)
        else:
            (name,) = catalog.describe(operation, parameter)["parameters"]
            _show_parameter(operation, operation.parameters[name])


def _describe_jobs(jobs: list[Job], *, as_json: bool) -> None:
    if as_json:
        terminal.print_json([_job_facts(job) for job in jobs])
        return
    for number, job in enumerate(jobs):
        if number:
            terminal.say()
        terminal.say(ready_lines.usage(job) or job.id, "bold")
        about = terminal.text(f"{job.summary} {syntax.details_of(job)}")
        terminal.print_rows([each] for each in terminal.wrapped(about, terminal.console()))
        risk = Text().append(job.risk, _RISK_STYLES.get(job.risk, "red"))
        facts = [
            ("Risk", risk.append(" at least; --dry-run shows its steps" if job.changes else "")),
            ("Needs", job.privileges),
            ("Python", f"{'guest' if job.is_on_guest else 'pve'}.{job.name}()"),
            ("Calls", ", ".join(job.operations)),
        ]
        tables.pairs(facts, style="dim")
        # Those of a job without a command are typed in the way of the command that serves it.
        if own := job.command and syntax.offered(job):
            terminal.say()
            tables.pairs((syntax.label(each), syntax.help_of(each)) for each in own)


def _job_facts(job: Job) -> dict[str, object]:
    return {
        "id": job.id,
        "usage": ready_lines.usage(job),
        "summary": job.summary,
        "details": job.details,
        "risk": job.risk,
        "privileges": job.privileges,
        "operations": job.operations,
        "parameters": {each.name: each.help for each in syntax.offered(job)},
    }


def _operations(path: str, method: str | None) -> list[Operation]:
    is_id = "_" in path and "/" not in path
    found = [catalog.get(path)] if is_id else catalog.operations_at(path)
    found.sort(key=lambda each: ("GET", "POST", "PUT", "DELETE").index(each.method))
    if method is None:
        return found
    wanted = METHODS.get(method.strip().lower(), method.strip().upper())
    if chosen := [each for each in found if each.method == wanted]:
        return chosen
    methods = ", ".join(each.method for each in found)
    raise InvalidRequestError(f"{path} has no {wanted[:20]}", advice=f"It has {methods}.")


def _described(operation: Operation, parameter: str) -> bool:
    try:
        return bool(catalog.describe(operation, parameter))
    except NotFoundError:
        return False


def _show_operation(operation: Operation) -> None:
    terminal.say(f"{operation.method.lower()} {operation.path}", "bold")
    about = terminal.text(f"{operation.summary} {operation.details}")
    terminal.print_rows([each] for each in terminal.wrapped(about, terminal.console()))
    risk = Text().append(operation.risk, _RISK_STYLES.get(operation.risk, "red"))
    if operation.highest_risk != operation.risk:
        risk.append(f", or {operation.highest_risk} with some parameters")
    first, last = operation.releases[0], operation.releases[-1]
    facts = [
        ("Risk", risk.append("; starts a task" if operation.starts_task else "")),
        ("Needs", operation.privileges + ("" if operation.allows_tokens else "; no API token")),
        ("Releases", first if first == last else f"{first} to {last}"),
        ("Python", f"pve.{operation.python}()"),
    ]
    returns = catalog.describe(operation)["returns"]
    if fields := returns.get("of", returns).get("fields"):
        facts.append(("Fields", ", ".join(fields)))
    tables.pairs(facts, style="dim")
    if own := [each for each in operation.parameters.values() if not each.in_path]:
        terminal.say()
        tables.pairs(_rows(own, "--"))


def _show_parameter(operation: Operation, parameter: Parameter) -> None:
    terminal.say(f"{operation.method.lower()} {operation.path}", "bold")
    tables.pairs(_rows([parameter], "--", in_full=True))
    if keys := (parameter.items or parameter).keys:
        bare = f" A bare value is {parameter.default_key}." if parameter.default_key else ""
        terminal.say(f"\nIt is written key=value,key=value.{bare}")
        tables.pairs(_rows(keys.values(), "", in_full=True))


def _rows(
    parameters: Iterable[Parameter], prefix: str, *, in_full: bool = False
) -> Iterator[tuple[str, Text]]:
    for each in parameters:
        values = list(map(str, each.enum))
        if len(values) > _FEW_VALUES and not in_full:
            values[_FEW_VALUES:] = ["..."]
        has_keys = (each.items or each).model and not in_full
        first = re.sub(r"\[n]$", "0", each.name)
        facts = [
            " | ".join(values) or ("a local file" if each.upload else each.type),
            "may be repeated" if each.items else "",
            f"n up to {each.max_index}" if each.max_index is not None else "",
            f"from {each.minimum}" if each.minimum is not None else "",
            f"up to {each.maximum}" if each.maximum is not None else "",
            f"default {each.default}" if each.default is not None else "",
            f"PVE {', '.join(each.releases)}" if each.releases else "",
            f"for its keys: --parameter {first}" if has_keys else "",
            f"secret: use --ask {first} or --read" if each.secret and prefix else "",
        ]
        text = Text.assemble(
            ("Required. " if each.required else "", "bold"),
            terminal.text(f"{each.description} ".lstrip()),
            terminal.text(f"({'; '.join(filter(None, facts))})", "dim"),
        )
        yield prefix + each.name, text


COMMANDS = {"search": Definition(search), "describe": Definition(describe)}
