"""Listings, and names with their values."""

from collections.abc import Iterable, Sequence

from rich.table import Table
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
    for row in [titles, *cells] if cells else ():
        joined = Text()
        for index, width in widths.items():
            joined.append_text(row[index]).append(" " * (width - row[index].cell_len + _GAP))
        joined.rstrip()
        out.print(joined, soft_wrap=True)
    return left_out


def pairs(rows: Iterable[Sequence[object]], *, style: str = "cyan") -> None:
    """Print rows whose last cell may be long, and is wrapped."""
    grid = Table.grid(padding=(0, _GAP))
    for *labels, value in rows:
        if not grid.columns:
            for _ in labels:
                grid.add_column(no_wrap=True)
            grid.add_column(overflow="fold")
        grid.add_row(*(terminal.line(label, style) for label in labels), terminal.text(value))
    if grid.columns:
        terminal.draw(grid)
