"""Reads our variables from `.env`, which may be another program's or a stranger's."""

import io
import re
from pathlib import Path

from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.settings.file_text import NOT_UTF8, not_utf8, read_text

PREFIXES = ("PROXMOX_", "PVE_")
_OUR_LINE = re.compile(rf"\W*(?:\w+[ :]+)?(?:{'|'.join(PREFIXES)})", re.IGNORECASE)
_NAME = re.compile(r"[A-Z0-9_]+")


def read_dotenv(path: Path) -> dict[str, str]:
    """Our variables in the file, under upper-case names. Other lines may hold anything."""
    # A folder of this name is a virtual environment.
    if not path.is_file():
        return {}
    # `dotenv_values` would skip a broken line, and fill in ${NAME} from the environment.
    from dotenv.parser import parse_stream

    variables: dict[str, str] = {}
    for key, value, (text, first_line), is_broken in parse_stream(io.StringIO(read_text(path))):
        statement = text.lstrip()
        line = first_line + text.removesuffix(statement).count("\n")
        place, name = f"{path}, line {line}", (key or "").upper()
        if is_broken and any(map(_is_ours, statement.splitlines()[1:])):
            raise SettingsError(
                f"{place} has a quote that is not closed, which hides our lines below it",
                advice="Close it.",
            )
        if not _is_ours(statement):
            continue
        if NOT_UTF8 in f"{key}{value}":
            raise not_utf8(place)
        if value is None or not (_NAME.fullmatch(name) and name.startswith(PREFIXES)):
            raise SettingsError(
                f"{place} is not NAME=value",
                advice="Check its `=`, and that its quotes are closed.",
            )
        if re.fullmatch("[\u2018\u201c\u201e].*[\u2019\u201c\u201d]", value):
            raise SettingsError(f"{place} has curly quotes", advice="Write straight ones, or none.")
        if re.search(r"\$\{.*\}|^\$[A-Z_]+$|\$\(", value) and not re.search(r"^[^=]*=\s*'", text):
            raise SettingsError(
                f"{place} refers to a variable or command, and .env expands neither",
                advice="Write the value itself. If this is the value, put it in single quotes.",
            )
        if value and variables.setdefault(name, value) != value:
            raise SettingsError(f"{place} sets {name} again, to another value", advice="Keep one.")
    return variables


def _is_ours(text: str) -> bool:
    return not text.lstrip().startswith(("#", ";", "//")) and bool(_OUR_LINE.match(text))
