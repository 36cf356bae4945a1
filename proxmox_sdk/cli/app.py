"""The root of the command: its global options, its help, and finding the command to run."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from inspect import getdoc
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from proxmox_sdk.cli.menu import COMMANDS, MEANT, SECTIONS
from proxmox_sdk.cli.parsing import GLOBAL_OPTIONS, Command
from proxmox_sdk.cli.session import Session


class Root(TyperGroup):
    """Imports a command only when it is asked for."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        module_name, summary = COMMANDS[cmd_name]
        module = import_module(f"proxmox_sdk.cli.commands.{module_name}")
        name = cmd_name.replace("-", "_")
        function = getattr(module, name, None) or getattr(module, f"{name}_")
        single = typer.Typer(add_completion=False, rich_markup_mode=None)
        kind = getattr(function, "command_class", Command)
        text = f"{summary}\n\n{getdoc(function) or ''}"
        single.command(cmd_name, cls=kind, help=text, short_help=summary)(function)
        command = get_command(single)
        command.params += [option for option in self.params if option.name in GLOBAL_OPTIONS]
        return command

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from proxmox_sdk.core.suggest import nearest, offer

            typed = args[0][:100].lower()
            near = [MEANT[typed]] if typed in MEANT else nearest(typed, COMMANDS, cutoff=0.6)[:2]
            ctx.fail(f"there is no command {args[0][:100]!r}. {offer(near) or ''}".strip())
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                rows = [(name.ljust(width), summary) for name, (_, summary) in commands.items()]
                formatter.write_dl(rows)


def _remember(ctx: typer.Context, param: typer.CallbackParam, value: Any) -> Any:
    """A global option goes to the session, whether it stands before the command or after it."""
    session, name = ctx.ensure_object(Session), str(param.name)
    if value not in (None, False):
        if getattr(session, name) not in (None, False, value):
            raise typer.BadParameter("it is given twice, with different values")
        setattr(session, name, value)
    return value


def _global(*names: str, **details: Any) -> Any:
    return typer.Option(*names, callback=_remember, expose_value=False, **details)


def _cluster_names() -> list[str]:
    from proxmox_sdk.cli.completion import clusters

    return clusters()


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
        _global(
            "--cluster",
            metavar="NAME",
            help="Use this cluster of the settings file.",
            autocompletion=_cluster_names,
        ),
    ] = None,
    json: Annotated[bool, _global("--json", help="Print the result as JSON.")] = False,
    yes: Annotated[
        bool, _global("--yes", "-y", help="Do not ask before a destructive change.")
    ] = False,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Run a Proxmox VE cluster from the terminal.

    To look around without one, try `proxmox --demo overview`. For your own, set PROXMOX_URL and
    PROXMOX_API_TOKEN, and run `proxmox doctor`.
    """
    if ctx.invoked_subcommand is None:
        typer.echo(ctx.get_help())


def run(arguments: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    session = Session()
    try:
        status = get_command(app).main(
            arguments, "proxmox", standalone_mode=False, windows_expand_args=False, obj=session
        )
        return status if isinstance(status, int) else 0
    except Exception as error:
        from proxmox_sdk.cli.failures import report

        status = report(error)
        return session.failure_status or status
    finally:
        session.close()
