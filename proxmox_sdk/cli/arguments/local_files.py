"""Values that come from a file of this machine, and results that go to one."""

from __future__ import annotations

import os
import re
import sys
from json import detect_encoding
from pathlib import Path
from typing import TYPE_CHECKING

from proxmox_sdk import InvalidRequestError, clock_stopped
from proxmox_sdk.cli.changes.asking import confirm

if TYPE_CHECKING:
    from proxmox_sdk.cli.command_session import Session

# More than the API takes in one request.
_MAX_VALUE_BYTES = 2**20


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
