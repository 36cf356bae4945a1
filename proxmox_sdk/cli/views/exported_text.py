"""The view of `export`: the file itself, with no line wrapped or coloured."""

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.views.showing import View


def _draw(session: Session, text: str) -> None:
    terminal.pass_on(text.encode())


VIEW = View(_draw)
