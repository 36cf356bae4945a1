"""What every job's command does with its plan: show it or ask, run it, and report."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

import typer
from rich.text import Text

from proxmox_sdk import BulkJobError, CommandTimeoutError
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import failures, tables, terminal
from proxmox_sdk.cli.output.progress import meter
from proxmox_sdk.cli.output.streams import has_terminal
from proxmox_sdk.safety import plan_lines
from proxmox_sdk.workflows import BulkResult, CommandResult, ConsoleResult, Guest, JobResult

if TYPE_CHECKING:
    from proxmox_sdk.workflows import Plan

# As with ssh: every lower status is the command's own.
NO_RESULT = 255
_OUTCOME_STYLES = {"changed": "green", "failed": "bold red", "unknown": "bold yellow"}


def carry_out(session: Session, plan: Plan[Any], dry_run: bool, timeout: float | None) -> None:
    if dry_run:
        _show_plan(session, plan)
    plan.raise_if_blocked()
    if dry_run:
        raise typer.Exit(failures.FAILED if any(part.blockers for part in plan.parts) else 0)
    session.gate.admit(plan)  # Here, since a question must not come while the meter runs.
    try:
        with meter(plan.summary) as shown:
            result = plan.run(timeout=timeout, on_progress=shown.job)
    except BulkJobError as error:
        result = error.result
    except CommandTimeoutError as error:
        terminal.pass_on(error.stdout, stderr=session.json)
        terminal.pass_on(error.stderr, stderr=True)
        raise
    if isinstance(result, JobResult) and (isinstance(result, CommandResult) or not result.ok):
        _name_the_change(session, plan)  # What follows ends the command.
    if isinstance(result, CommandResult):
        _end_command(session, result)
    elif isinstance(result, BulkResult):
        _end_bulk(session, result)
    else:
        _show_result(session, result.creation if isinstance(result, Guest) else result)
    _name_the_change(session, plan)
    if session.demo and plan.steps and has_terminal():
        terminal.note("The demo starts afresh with each command, so the next will not see this.")


def _name_the_change(session: Session, plan: Plan[Any]) -> None:
    reversal, record = plan.made.reversal, session.record_so_far
    if record and reversal.inverses and not (session.json or session.demo):
        line = failures.undo_line(record.id, session.cluster)
        terminal.note(f"To undo {'a part of ' if reversal.gaps else ''}it: {line}")


def _print_json(session: Session, result: JobResult) -> None:
    record = session.record_so_far
    terminal.print_json(result.to_dict() | {"change": record.id if record else None})


def _show_plan(session: Session, plan: Plan[Any]) -> None:
    if session.json:
        terminal.print_json(plan.to_dict())
    elif plan.nothing_to_do:
        terminal.done(f"nothing to do: {plan.summary}", changed=False)
    elif not plan.blockers:
        terminal.say(terminal.line(f"Would {plan.summary}", "bold"))
        for detail in plan_lines(plan, is_whole=True):
            terminal.say(Text("  ") + terminal.line(detail))


def _show_result(session: Session, result: JobResult | None) -> None:
    assert result is not None
    for warning in result.warnings:
        terminal.warn(warning)
    if session.json:
        _print_json(session, result)
        return
    terminal.done(result.summary, changed=result.changed)
    for change in result.changes:
        pending = Text("  (after a reboot)" if change.key in result.pending else "", "yellow")
        terminal.say(Text("  ") + terminal.line(change) + pending)
    changed = {change.key for change in result.changes}
    if waiting := ", ".join(key for key in result.pending if key not in changed):
        terminal.say(terminal.line(f"  Not in effect until a reboot: {waiting}.", "yellow"))
    for fact in (*result.addresses, result.volume, result.token):
        if fact and fact not in result.summary:
            terminal.say(f"  {fact}")
    if isinstance(result, ConsoleResult) and result.output:
        terminal.pass_on(f"{result.output}\n")


def _end_command(session: Session, result: CommandResult) -> NoReturn:
    if session.json:
        _print_json(session, result)
    else:
        terminal.pass_on(result.stdout_bytes)
        terminal.pass_on(result.stderr_bytes, stderr=True)
    if result.stdout_truncated or result.stderr_truncated:
        terminal.warn("the output was too long, and is cut short")
    code = result.returncode
    # A shell would read Windows' 256 as success.
    raise typer.Exit(min(128 - code if code < 0 else code, NO_RESULT))


def show_bulk(session: Session, result: BulkResult) -> None:
    for warning in result.warnings:
        terminal.warn(warning)
    if session.json:
        _print_json(session, result)
    else:
        tables.pairs(
            (
                Text(each.outcome.replace("_", " "), _OUTCOME_STYLES.get(each.outcome, "dim")),
                terminal.line(each.guest),
                failures.explained(each.error, session.cluster) if each.error else each.summary,
            )
            for each in result.outcomes
        )


def _end_bulk(session: Session, result: BulkResult) -> None:
    show_bulk(session, result)
    if not result.ok:
        terminal.error(result.summary)
        raise typer.Exit(failures.UNKNOWN if result.undecided else failures.FAILED)
    if not session.json:
        terminal.done(result.summary)
