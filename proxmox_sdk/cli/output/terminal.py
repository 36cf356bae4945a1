"""All output. Results go to stdout and the rest to stderr; no text is ever read as markup."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

# A `str` here has been through `clean`.
Cell = str | Text

# Control characters but for tab and line feed, and those that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Nothing that goes down a pipe is wrapped or cut.
_PIPE_WIDTH = 100_000
_NARROWEST = 20


def console(*, stderr: bool = False) -> Console:
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _PIPE_WIDTH
    return made


def clean(value: object) -> str:
    """Text that cannot act on a terminal: what could is spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(value).replace("\r\n", "\n"))


def text(value: object, style: str = "") -> Text:
    return value if isinstance(value, Text) else Text(clean(value), style)


def one_line(value: object) -> str:
    """Like `clean`, on one line, so that a name or note cannot pass for another row."""
    said = "" if value is None else str(value)
    return (said if said.isprintable() else re.sub(r"[\n\t]+", " ", clean(said))).strip()


def line(value: object, style: str = "") -> Text:
    return value if isinstance(value, Text) else Text(one_line(value), style)


def say(value: object = "", style: str = "") -> None:
    console().print(text(value, style), soft_wrap=True)


def print_rows(rows: Iterable[Sequence[Cell]]) -> None:
    """Print lines that are laid out already. `Console.print` would take seconds for thousands."""
    out = console()
    drawn: dict[object, list[Segment]] = {}

    def segments(cell: Cell) -> list[Segment]:
        if isinstance(cell, str):
            return [Segment(cell)]
        key = (cell.plain, cell.style, *cell.spans)
        if key not in drawn:
            styled = Segment.apply_style(cell.render(out), out.get_style(cell.style))
            drawn[key] = list(styled)
        return drawn[key]

    if out.is_terminal:
        cells = (cell for row in rows for cell in (*row, "\n"))
        out.print(Segments(each for cell in cells for each in segments(cell)), crop=False)
    else:
        out.file.writelines("".join(map(str, row)) + "\n" for row in rows)
        out.file.flush()


def wrapped(paragraphs: Text, out: Console, indent: int = 0) -> Iterable[Text]:
    width = max(out.width - indent, _NARROWEST)
    for paragraph in paragraphs.split() if "\n" in paragraphs.plain else [paragraphs]:
        rows = [paragraph] if paragraph.cell_len <= width else paragraph.wrap(out, width)
        for row in rows:
            row.rstrip()
            yield row


def heading(title: str) -> None:
    say(f"\n{title}", "bold")


def done(message: str, *, changed: bool = True) -> None:
    mark = Text("✓ ", "green") if changed else Text("· ", "dim")
    say(Text.assemble(mark, text(message)))


def print_json(data: Any) -> None:
    sys.stdout.write(json.dumps(data, indent=2) + "\n")
    sys.stdout.flush()


def pass_on(data: bytes | str, *, stderr: bool = False) -> None:
    """A guest's output or file: exact down a pipe, and harmless on a terminal."""
    stream = sys.stderr if stderr else sys.stdout
    if stream.isatty():
        stream.write(clean(data.decode(errors="replace") if isinstance(data, bytes) else data))
    else:
        stream.flush()
        stream.buffer.write(data if isinstance(data, bytes) else data.encode(errors="replace"))
    stream.flush()


def note(message: object, style: str = "dim") -> None:
    console(stderr=True).print(text(message, style), soft_wrap=True)


def warn(message: object) -> None:
    note(Text.assemble(("warning: ", "yellow"), text(message)))


def error(message: object) -> None:
    note(Text.assemble(("error: ", "bold red"), text(message)))
