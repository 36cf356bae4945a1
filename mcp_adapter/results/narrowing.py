"""The `where` and `fields` arguments, which narrow a result."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from operator import ge, gt, le, lt
from typing import Any

from mcp_adapter.calls.early_ends import BadCall

_FIELD_AND_OPERATOR = r"([\w.-]+)\s*(!=|==?|~|[<>]=?)"
_CLAUSE = re.compile(rf"{_FIELD_AND_OPERATOR}\s*(.*)", re.DOTALL)
# Taken as part of a value, these would give an empty answer that looks true.
_OTHER_SYNTAX = re.compile(
    rf"(\s(and|or)\s|&|\|)\s*{_FIELD_AND_OPERATOR}|^[\w.-]+\s*(!~|=~|~=|<>)", re.IGNORECASE
)
_ORDERS = {"<": lt, "<=": le, ">": gt, ">=": ge}
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?")
_SAME = {"true": "1", "false": "0"}
_NAMED_FIELDS = 60


@dataclass(frozen=True)
class RowFilter:
    """Clauses are (field, operator, text). One with no field looks for its text anywhere."""

    clauses: Sequence[tuple[str, str, str]] = ()
    fields: Sequence[str] = ()

    @classmethod
    def of(cls, arguments: Mapping[str, Any]) -> "RowFilter":
        clauses = []
        for part in filter(None, map(str.strip, arguments.get("where", "").split(","))):
            if _OTHER_SYNTAX.search(part):
                raise BadCall(
                    "where takes = != ~ < <= > >= and commas, which mean and. It has no or."
                )
            found = _CLAUSE.fullmatch(part)
            name, operator, text = found.groups() if found else ("", "~", part)
            text = text.strip("'\"").casefold()
            if operator in _ORDERS and not _NUMBER.fullmatch(text):
                raise BadCall(f"In where, {operator} needs a plain number, with no unit.")
            clauses.append((name, operator, text))
        names = re.findall(r"[^,\s]+", ",".join(arguments.get("fields", ())))
        return cls(clauses, names)

    def keeps(self, row: Any) -> bool:
        return all(_holds(row, *clause) for clause in self.clauses)

    def chosen(self, row: Any) -> Any:
        if not (self.fields and isinstance(row, dict)):
            return row
        return {name: row[name] for name in self.fields if name in row}

    def doubt(self, rows: Sequence[Any], known: Collection[str] = ()) -> str | None:
        """A note on fields that no row has, since a typing slip looks like an empty answer."""
        named = [*self.fields, *(name for name, _, _ in self.clauses if name)]
        present = {key for row in rows if isinstance(row, dict) for key in row} if named else set()
        present.update(known)
        absent = [name for name in named if name not in present]
        if not (rows and absent):
            return None
        fields = ", ".join(sorted(present)[:_NAMED_FIELDS]) or "none"
        return f"Nothing here has the field {absent[0][:100]!r}. The fields are: {fields}."


def _holds(row: Any, name: str, operator: str, text: str) -> bool:
    if not isinstance(row, dict):
        value = None if name else row
    else:
        value = row.get(name) if name else list(row.values())
    # Proxmox VE leaves a switch that is off out of a row.
    value = False if value is None and text == "false" else value
    items = value if isinstance(value, list) else [value]
    texts = [_text(item) for item in items]
    if compare := _ORDERS.get(operator):
        return any(_NUMBER.fullmatch(each) and compare(float(each), float(text)) for each in texts)
    if operator == "~":
        return any(text in each for each in texts)
    is_equal = _SAME.get(text, text) in (_SAME.get(each, each) for each in texts)
    return is_equal != (operator == "!=")


def _text(item: Any) -> str:
    if isinstance(item, float) and item.is_integer():
        return str(int(item))
    return "" if item is None else str(item).casefold()
