"""Listings, and names with their values."""

from collections.abc import Iterable, Mapping, Sequence

from rich.text import Text

from proxmox_sdk.cli import terminal

_GAP = 2


def listing(
    headers: Sequence[str], rows: Iterable[Sequence[object]], *, keep: int = 2
) -> list[str]:
    """Print a line for each row, and return the headers of the columns that did not fit.

    The first `keep` columns always appear, and no cell is cut: half a name is no use. This is not
    rich's table, which would squeeze every column, and is slow with thousands of rows.
    """
    out = terminal.console()
    cells = [[terminal.line(cell) for cell in row] for row in rows]
    titles = [terminal.line(header, "bold") for header in headers]
    widths: dict[int, int] = {}
    left_out = []
    for index, title in enumerate(titles):
        if widest := max((row[index].cell_len for row in cells), default=0):
            width = max(widest, title.cell_len)
            if index < keep or sum(widths.values()) + _GAP * len(widths) + width <= out.width:
                widths[index] = width
            else:
                left_out.append(headers[index])
    if cells:
        terminal.print_lines(_joined(row, widths) for row in [titles, *cells])
    return left_out


def pairs(rows: Iterable[Sequence[object]], *, style: str = "cyan") -> None:
    """Print rows whose last cell may be long, and is wrapped."""
    out = terminal.console()
    cells = [([terminal.line(each, style) for each in row[:-1]], row[-1]) for row in rows]
    columns = zip(*(labels for labels, _ in cells), strict=True)
    widths = dict(enumerate(max(each.cell_len for each in column) for column in columns))
    indent = sum(widths.values()) + _GAP * len(widths)
    terminal.print_lines(
        Text(" " * indent) + part if number else _joined([*labels, part], widths | {-1: 0})
        for labels, value in cells
        for number, part in enumerate(terminal.wrapped(terminal.text(value), out, indent))
    )


def _joined(row: Sequence[Text], widths: Mapping[int, int]) -> Text:
    joined = Text()
    for index, width in widths.items():
        joined.append_text(row[index]).append(" " * (width - row[index].cell_len + _GAP))
    joined.rstrip()
    return joined
