"""Questions to the user, and values that should stay off the command line."""

import os
import re
import sys
from collections.abc import Iterable
from json import detect_encoding
from pathlib import Path

import typer

from proxmox_sdk import InvalidRequestError, ProxmoxError, clock_stopped
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.session import Session, has_terminal

# More than the API takes in one request.
_MAX_VALUE_BYTES = 2**20


def confirm(
    session: Session, change: str, details: Iterable[str] = (), *, is_local: bool = False
) -> None:
    """Return only if the user agrees, or has said `--yes`."""
    if session.yes:
        return
    if not has_terminal():
        raise ProxmoxError(
            f"will not {change} without confirmation, and there is no terminal to ask on",
            advice="Nothing was changed. Add --yes to go ahead.",
        )
    terminal.note(terminal.line(f"About to {change}", "bold"))
    for detail in details:
        terminal.note(terminal.text("  ") + terminal.line(detail))
    question = "Go ahead?" if is_local else f"Go ahead on {session.place}?"
    with clock_stopped():
        agreed = typer.confirm(terminal.clean(question), err=True)
    if not agreed:
        raise ProxmoxError("not confirmed, so nothing was changed")


def secret(name: str) -> str:
    if not has_terminal():
        raise InvalidRequestError(
            f"there is no terminal to ask for {name} on", advice="Read it from a file instead."
        )
    with clock_stopped():
        return str(typer.prompt(name, hide_input=True, confirmation_prompt="Again", err=True))


def local_path(typed: str) -> Path:
    """As a shell reads it: a `~` that names no user is part of the file's name."""
    return Path(os.path.expanduser(typed)).absolute()


def file_to_write(session: Session, typed: str) -> Path:
    path = local_path(typed)
    if path.is_file():
        confirm(session, f"replace the local file {typed}", is_local=True)
    return path


def file_bytes(source: str, limit: int) -> bytes:
    """What a local file holds; `-` is standard input."""
    if source == "-":
        with clock_stopped():
            data = sys.stdin.buffer.read(limit + 1)
    else:
        with local_path(source).open("rb") as file:
            data = file.read(limit + 1)
    if len(data) > limit:
        raise InvalidRequestError(f"{_named(source)} is over the limit of {limit:,} bytes")
    return data


def file_value(source: str) -> str:
    """A value from a file. One line loses its line end; longer text is kept as it is."""
    try:
        value = file_bytes(source, _MAX_VALUE_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidRequestError(f"{_named(source)} is not UTF-8 text") from None
    trimmed = value.rstrip("\r\n")
    if not trimmed:
        raise InvalidRequestError(f"{_named(source)} is empty")
    return value if "\n" in trimmed else trimmed


def file_secret(source: str) -> str:
    """The first line of a file, blanks included, as `pass` and other tools keep a password."""
    data = file_bytes(source, _MAX_VALUE_BYTES)
    try:
        # By its byte order mark: Windows PowerShell's `>` writes UTF-16.
        text = data.decode(detect_encoding(data), "surrogateescape")
        first = re.split(r"[\r\n]", text)[0]
        first.encode()  # Only the later lines may hold what is not text.
    except UnicodeError:
        raise InvalidRequestError(f"{_named(source)} is not UTF-8 text") from None
    if not first:
        what = "has an empty first line" if text.strip() else "is empty"
        raise InvalidRequestError(f"{_named(source)} {what}")
    return first


def _named(source: str) -> str:
    return "standard input" if source == "-" else source
