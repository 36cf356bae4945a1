"""The root of the command: its global options, its help, and finding the command to run."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from importlib import import_module
from inspect import getdoc
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from proxmox_sdk.cli.arguments.parsing import GLOBAL_OPTIONS, Definition
from proxmox_sdk.cli.changes.interruptions import as_interruptions
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.menu import COMMANDS, MEANT, SECTIONS, Entry
from proxmox_sdk.cli.output.streams import Forgiving


class Root(TyperGroup):
    """Imports a command only when it is asked for."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        entry = COMMANDS[cmd_name]
        function, kind = _definition(cmd_name, entry)
        single = typer.Typer(add_completion=False, rich_markup_mode=None)
        text = f"{entry.summary}\n\n{getdoc(function) or ''}"
        single.command(cmd_name, cls=kind, help=text, short_help=entry.summary)(function)
        command = get_command(single)
        command.params += [option for option in self.params if option.name in GLOBAL_OPTIONS]
        return command

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in COMMANDS:
            from proxmox_sdk.core.suggest import nearest, offer

            typed = args[0][:100].lower()
            near = [MEANT[typed]] if typed in MEANT else nearest(typed, COMMANDS, cutoff=0.6)[:2]
            ctx.fail(f"there is no command {args[0][:100]!r}. {offer(near) or ''}".strip())
        ctx.ensure_object(Session).command = args[0]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt as interruption:  # Typer would keep it to itself.
            ctx.ensure_object(Session).interruption = interruption
            raise

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(name.ljust(width), COMMANDS[name].summary) for name in commands]
                )


def _definition(name: str, entry: Entry) -> Definition:
    if entry.module:
        written: Definition = import_module(f"proxmox_sdk.cli.commands.{entry.module}").COMMANDS[
            name
        ]
        return written
    from proxmox_sdk import catalog
    from proxmox_sdk.cli.job_commands.building import command_of

    return command_of(catalog.job(str(entry.job)))


def _remember(ctx: typer.Context, param: typer.CallbackParam, value: Any) -> Any:
    """A global option goes to the session, whether it stands before the command or after it."""
    session = ctx.ensure_object(Session)
    match param.name:
        case "demo":
            session.demo |= bool(value)
        case "json":
            session.json |= bool(value)
        case "safety_net":
            session.safety_net |= bool(value)
        case "yes":
            session.yes |= bool(value)
        case "cluster" if value is not None:
            if session.cluster not in (None, value):
                raise typer.BadParameter("it is given twice, with different values")
            session.cluster = value
    return value


def _global(*names: str, **details: Any) -> Any:
    return typer.Option(*names, callback=_remember, expose_value=False, **details)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"proxmox-typed-sdk {version('proxmox-typed-sdk')}")
        raise typer.Exit


app = typer.Typer(
    cls=Root,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    demo: Annotated[bool, _global("--demo", help="Use a fresh simulated cluster.")] = False,
    cluster: Annotated[
        str | None,
        _global("--cluster", metavar="NAME", help="Use this cluster of the settings file."),
    ] = None,
    json: Annotated[bool, _global("--json", help="Print the result as JSON.")] = False,
    yes: Annotated[
        bool, _global("--yes", "-y", help="Do not ask before a destructive change.")
    ] = False,
    safety_net: Annotated[
        bool, _global("--safety-net", help="Snapshot or back up before what loses data.")
    ] = False,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Run a Proxmox VE cluster from the terminal.

    To look around without one, try `proxmox --demo overview`. For your own, begin with
    `proxmox login HOST`.
    """
    if ctx.invoked_subcommand is None:
        typer.echo(ctx.get_help())


def run(arguments: Sequence[str] | None) -> int:
    session = Session()
    with ExitStack() as stack:
        streams: list[Any] = []
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
            # Python has no stream for one that was closed from the start.
            streams.append(Forgiving(stream or stack.enter_context(open(os.devnull, "w"))))  # noqa: PTH123
        stack.enter_context(redirect_stdout(streams[0]))
        stack.enter_context(redirect_stderr(streams[1]))
        stack.enter_context(as_interruptions())
        stack.callback(session.close)
        try:
            status = _run(session, arguments)
        except KeyboardInterrupt as interruption:
            session.interruption, status = session.interruption or interruption, 130
        if session.interruption is None and not streams[0].errors_met:
            return status
        from proxmox_sdk.cli.changes import endings

        if session.interruption:
            return endings.interrupted(session, session.interruption)
        return endings.output_lost(session, status, streams[0].errors_met[0])


def _run(session: Session, arguments: Sequence[str] | None) -> int:
    error = None
    try:
        ended = get_command(app).main(
            arguments, "proxmox", standalone_mode=False, windows_expand_args=False, obj=session
        )
        status = ended if isinstance(ended, int) else 0
    except Exception as caught:
        from proxmox_sdk.cli.output.failures import report

        error, status = caught, report(caught, session.cluster)
    if (session.record_so_far or error) and not session.interruption:
        from proxmox_sdk.cli.changes.endings import write_down

        status = write_down(session, status, error)
    sys.stdout.flush()
    return (session.failure_status or status) if error else status
