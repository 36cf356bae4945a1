"""What the settings file and `.env` have in common."""

from pathlib import Path
from typing import Literal, get_args

from proxmox_sdk.core.errors import SettingsError

Access = Literal["read", "write", "full"]

NOT_UTF8 = "\ufffd"
_MAX_CHARACTERS = 2**20


def read_text(path: Path) -> str:
    """The file's text, in which bytes that are not UTF-8 stand as `NOT_UTF8`."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MAX_CHARACTERS + 1)
    except OSError as error:
        raise SettingsError(f"cannot read {path}: {error.strerror}") from None
    if len(text) > _MAX_CHARACTERS:
        raise SettingsError(f"{path} is over the limit of 1 MiB")
    if "\0" in text:
        raise not_utf8(str(path))
    return text


def not_utf8(place: str) -> SettingsError:
    return SettingsError(f"{place} is not UTF-8 text", advice="Save the file as UTF-8.")


def access_level(text: str, place: str) -> Access:
    levels: tuple[Access, ...] = get_args(Access)
    for level in levels:
        if level == text.strip().lower():
            return level
    raise SettingsError(f"{place} is read, write or full")
