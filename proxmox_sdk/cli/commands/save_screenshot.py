"""`screenshot`, whose result is no use on a terminal and so goes to a file."""

import re
import sys
from typing import Annotated

import typer

from proxmox_sdk.cli.arguments import local_files
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.parsing import Definition
from proxmox_sdk.cli.command_session import session_of
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.views.file_content import save


def _screenshot(
    ctx: typer.Context,
    guest: opt.Guest,
    output: Annotated[
        str | None, opt.text("--output", "FILE", "Where to save it, or - for stdout.")
    ] = None,
    timeout: opt.Timeout = None,
) -> None:
    """It is saved as GUEST.png, unless --output says otherwise. It sends no key."""
    session = session_of(ctx)
    if output == "-" and (sys.stdout.isatty() or session.json):
        raise typer.BadParameter("a PNG is not text: give --output a file")
    name = re.sub(r"[^\w.-]", "", guest)
    file = None if output == "-" else local_files.file_to_write(session, output or f"{name}.png")
    picture = session.pve.guest(guest).screenshot()
    if picture.is_blank:
        terminal.warn("the screen is blank. If it is asleep, pressing shift wakes it: press-keys")
    if file:
        save(session, file, picture)
    else:
        terminal.pass_on(picture)


COMMANDS = {"screenshot": Definition(_screenshot)}
