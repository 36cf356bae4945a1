"""The view of `diff`."""

import typer
from rich.text import Text

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.job_commands.fail_on import FOUND
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.views.showing import View
from proxmox_sdk.workflows import ClusterDiff


def _draw(session: Session, found: ClusterDiff) -> None:
    if not found:
        terminal.done("Nothing differs.")
    for each in found.differences:
        terminal.say(terminal.line(f"{each.place}: {each.summary}", "bold"))
        for change in each.changes:
            pending = Text("  (after a reboot)" if change.key in each.pending else "", "yellow")
            terminal.say(Text("  ") + terminal.line(change) + pending)
        for blocker in each.blockers:
            terminal.say(Text("  ") + terminal.line(f"Cannot be done: {blocker}", "red"))
        for warning in each.warnings:
            terminal.say(Text("  ") + terminal.line(f"Note: {warning}", "dim"))


def _remark(session: Session, found: ClusterDiff) -> None:
    for guest, keys in found.waiting.items():
        terminal.warn(f"{', '.join(keys)} of {guest} will be in effect after a reboot")
    for warning in found.warnings:
        terminal.warn(warning)
    if found:
        raise typer.Exit(FOUND)


VIEW = View(_draw, _remark)
