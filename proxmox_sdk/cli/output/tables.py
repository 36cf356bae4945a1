"""Listings, and names with their values."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.output.terminal import Cell

_GAP = 2


def listing(
    headers: Sequence[str], rows: Iterable[Sequence[object]], *, keep: int = 2
) -> list[str]:
    """Print a line for each row, and return the headers of the columns that did not fit.

    The first `keep` columns always appear, and no cell is cut: half a name is no use. This is not
    rich's table, which would squeeze every column, and is slow with thousands of rows.
    """
    out = terminal.console()
    cells = [[_cell(each) for each in row] for row in rows]
    lengths = [[_length(each) for each in row] for row in cells]
    widths: dict[int, int] = {}
    left_out = []
    for index, header in enumerate(headers):
        if widest := max((row[index] for row in lengths), default=0):
            width = max(widest, _length(terminal.one_line(header)))
            if index < keep or sum(widths.values()) + _GAP * len(widths) + width <= out.width:
                widths[index] = width
            else:
                left_out.append(header)
    if widths:
        titles: list[Cell] = [terminal.line(header, "bold") for header in headers]
        measured = [(titles, list(map(_length, titles))), *zip(cells, lengths, strict=True)]
        terminal.print_rows(_spaced(row, own, widths) for row, own in measured)
    return left_out


def pairs(rows: Iterable[Sequence[object]], *, style: str = "cyan") -> None:
    """Print rows whose last cell may be long, and is wrapped."""
    out = terminal.console()
    cells = [([terminal.line(each, style) for each in row[:-1]], row[-1]) for row in rows]
    columns = zip(*(labels for labels, _ in cells), strict=True)
    widths = dict(enumerate(max(map(_length, column)) for column in columns))
    indent = sum(widths.values()) + _GAP * len(widths)

    def lines(labels: list[Text], value: object) -> Iterator[Sequence[Cell]]:
        first, *others = terminal.wrapped(terminal.text(value), out, indent)
        row = [*labels, first]
        yield _spaced(row, list(map(_length, row)), widths | {len(labels): 0})
        for each in others:
            yield (" " * indent, each)

    terminal.print_rows(line for labels, value in cells for line in lines(labels, value))


def _cell(value: object) -> Cell:
    return value if isinstance(value, Text) else terminal.one_line(value)


def _length(cell: Cell) -> int:
    plain = str(cell)
    return len(plain) if plain.isascii() else cell_len(plain)


def _spaced(row: Sequence[Cell], lengths: Sequence[int], widths: Mapping[int, int]) -> list[Cell]:
    """The cells with the blanks between them, and none at the end."""
    pieces: list[Cell] = []
    blanks = 0
    for index, width in widths.items():
        if lengths[index]:
            pieces += (" " * blanks, row[index])
            blanks = 0
        blanks += width - lengths[index] + _GAP
    return pieces
