"""Cuts a list into pages that fit a result."""

import hashlib
import json
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from bisect import bisect_right
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mcp_adapter.calls.early_ends import BadCall
from mcp_adapter.results.fitting import LIMIT, as_text, fitting, size
from mcp_adapter.results.narrowing import RowFilter

# A list is paged in the order of such a field, as the server's own order can change between calls.
_IDENTITIES = (
    *("vmid", "id", "volid", "userid", "groupid", "roleid", "poolid", "sid", "pos"),
    *("iface", "storage", "Package", "name"),
)
_TIMES = ("time", "starttime")
_KEPT_LISTS = 4
_KEPT_SECONDS = 120
_ROOM_FOR_ENVELOPE = 600
_LONGEST_IDENTITY = 300
_CHANGED = "The list has changed since the last page, so rows may be missing or come twice."


@dataclass
class Listing:
    """`extras` go into every page. `is_ranked` keeps the order as it is.

    `known` names fields that rows can have, even if none of these does.
    """

    rows: list[Any]
    extras: dict[str, Any] = field(default_factory=dict)
    is_ranked: bool = False
    known: Collection[str] = ()
    identity: str | None = None
    read_at: float = field(default_factory=time.monotonic)

    @cached_property
    def version(self) -> dict[str, str]:
        return {"sum": digest(self.rows)}

    def mark_after(self, count: int) -> object:
        """Where the next page starts, or else a way to tell that counting rows is still right."""
        last = self.rows[count - 1][self.identity] if self.identity else None
        return self.version if last is None or size(last) > _LONGEST_IDENTITY else last


@dataclass(frozen=True)
class Query:
    """A call that can be paged. `key` stands for all that makes it the same list."""

    key: str
    cursor: str | None
    row_filter: RowFilter

    @classmethod
    def of(cls, subject: object, arguments: dict[str, Any]) -> "Query":
        key = digest([subject, arguments.get("where")])
        return cls(key, arguments.get("cursor"), RowFilter.of(arguments))

    def position(self) -> tuple[int, Any]:
        """How many rows came before, and what marks the last."""
        if not self.cursor:
            return 0, None
        try:
            key, offset, last = json.loads(urlsafe_b64decode(self.cursor.strip() + "=="))
        except (ValueError, TypeError, RecursionError):
            key = offset = last = None
        if key != self.key or type(offset) is not int or offset < 0:
            raise BadCall(
                "The cursor is not from this list. Repeat the call that gave it, or drop it."
            )
        return offset, last

    def cursor_at(self, offset: int, last: object) -> str:
        text = as_text([self.key, offset, last])
        return urlsafe_b64encode(text.encode()).decode().rstrip("=")

    def first_rows(self, rows: list[Any], beside: dict[str, Any]) -> list[Any]:
        """As many as fit, with the chosen fields; at least one, so that paging gets on."""
        budget = max(LIMIT - _ROOM_FOR_ENVELOPE - size(beside), 0)
        chosen = [self.row_filter.chosen(row) for row in rows[: budget // 2 + 1]]
        return chosen[: max(fitting(chosen, budget), 1)]


class Pager:
    """Keeps the last few long lists, so that a later page need not read them again."""

    def __init__(self) -> None:
        self._kept: dict[str, Listing] = {}

    async def page(
        self, query: Query, name: str, read: Callable[[], Awaitable[Listing]]
    ) -> dict[str, Any]:
        offset, last = query.position()
        listing = self._kept.pop(query.key, None)
        if not (listing and query.cursor and time.monotonic() - listing.read_at < _KEPT_SECONDS):
            listing = _arranged(await read(), query)
        rows, identity, extras = listing.rows, listing.identity, listing.extras
        if identity and rows and type(last) is type(rows[0][identity]):
            offset = bisect_right(rows, last, key=lambda row: row[identity])
        elif query.cursor and last != listing.version:
            extras = _noted(extras, _CHANGED)
        shown = query.first_rows(rows[offset:], extras)
        end = offset + len(shown)
        page = {name: shown, "total": len(rows), **extras}
        if end < len(rows):
            page["next_cursor"] = query.cursor_at(end, listing.mark_after(end))
            self._kept = dict([*self._kept.items(), (query.key, listing)][-_KEPT_LISTS:])
        return page


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _noted(extras: dict[str, Any], note: str) -> dict[str, Any]:
    return extras | {"note": f"{extras.get('note', '')} {note}".strip()}


def _arranged(listing: Listing, query: Query) -> Listing:
    if doubt := query.row_filter.doubt(listing.rows, listing.known):
        listing.extras = _noted(listing.extras, doubt)
    rows = listing.rows = [row for row in listing.rows if query.row_filter.keeps(row)]
    is_paged = query.cursor or len(query.first_rows(rows, listing.extras)) < len(rows)
    if is_paged and not listing.is_ranked and (identity := _identity(rows)):
        listing.identity = identity
        rows.sort(key=lambda row: row[identity])
    return listing


def _identity(rows: list[Any]) -> str | None:
    if not all(isinstance(row, dict) and row.keys().isdisjoint(_TIMES) for row in rows):
        return None
    for name in _IDENTITIES:
        values = [row.get(name) for row in rows]
        if set(map(type, values)) in ({int}, {str}) and len(set(values)) == len(rows):
            return name
    return None
