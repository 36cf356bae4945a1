"""Prints rows as CSV that a spreadsheet reads as data, and never as a formula."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from proxmox_sdk.cli.output import terminal

_LIKE_A_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Proxmox VE sends some numbers as text.
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def print_csv(names: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([map(_cell, names)] if names else [])
    writer.writerows([_cell(row.get(name)) for name in names] for row in rows)
    # As bytes, so that Windows changes neither the line ends nor the encoding.
    terminal.pass_on(text.getvalue())


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            text = value
        case list() if all(isinstance(each, str) and each.split() == [each] for each in value):
            text = " ".join(value)
        case int() | float():
            return json.dumps(value)
        case _:
            text = json.dumps(value, ensure_ascii=False)
    is_formula = _LIKE_A_FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text)
    return ("'" if is_formula else "") + terminal.clean(text)
