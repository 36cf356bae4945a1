"""Sends a read, and masks, narrows and pages what it answers."""

from contextlib import suppress
from typing import Any

from mcp_adapter.calls.early_ends import BadCall
from mcp_adapter.calls.invocation import Invocation
from mcp_adapter.results.result_pages import Listing, digest
from proxmox_sdk import ProxmoxError, catalog

_ROWS_PER_REQUEST = 500
_ROWS_PER_SEARCH = 5000


class _NotAList(Exception):
    def __init__(self, body: dict[str, Any]) -> None:
        self.body = body


async def read(call: Invocation, request: catalog.Request) -> dict[str, Any]:
    if request.operation.is_paged:
        return await _read_window(call, request)

    async def listing() -> Listing:
        data, _, extras = await _answer(call, request)
        if not isinstance(data, list):
            raise _NotAList(_single(call, request, data) | extras)
        if catalog.lacks_guests(request.operation, request.arguments, data):
            extras |= await no_guests_note(call)
        return Listing(data, extras)

    try:
        return await call.page("data", [str(request.call), request.arguments], listing)
    except _NotAList as single:
        return single.body


async def no_guests_note(call: Invocation) -> dict[str, str]:
    with suppress(ProxmoxError):
        if hint := await call.pve.no_guests_hint():
            return {"note": hint}
    return {}


async def _answer(
    call: Invocation, request: catalog.Request
) -> tuple[Any, int | None, dict[str, Any]]:
    outcome = await call.pve.send(request)
    # Before `where`, which could otherwise test guesses. Secrets are what a sensitive read is for.
    mask = request.operation.masked_result if request.risk == "read" else lambda data: data
    extras = {name: value for name, value in outcome.extras.items() if name != "done"}
    return mask(outcome.data), outcome.total, mask(extras)


def _single(call: Invocation, request: catalog.Request, data: Any) -> dict[str, Any]:
    row_filter = call.query(None).row_filter
    if data is None:
        return {} if request.operation.output_schema() else {"data": None}
    if row_filter.clauses:
        raise BadCall("This answer is not a list, so where does not apply. Try fields.")
    doubt = row_filter.doubt([data])
    return {"data": row_filter.chosen(data)} | ({"note": doubt} if doubt else {})


async def _read_window(call: Invocation, request: catalog.Request) -> dict[str, Any]:
    """For a list that the server pages itself: its `start` is our cursor, and `limit` a page."""
    given = request.arguments
    query = call.query([request.call.path, given])
    is_search = bool(query.row_filter.clauses)
    offset, last = query.position()
    start = offset or int(str(given.get("start", 0)))
    limit = int(str(given.get("limit", 0))) or (
        _ROWS_PER_SEARCH if is_search else _ROWS_PER_REQUEST
    )
    window = request.operation.prepare({**given, "start": start or None, "limit": limit})
    data, total, page = await _answer(call, window)
    rows = data or []
    if total is None and len(rows) < limit and (rows or not start):
        total = start + len(rows)
    if doubt := query.row_filter.doubt(rows):
        page["note"] = doubt
    # A task that has started since the last page pushes rows that were shown into this one.
    shown_before = (n for n, row in enumerate(rows, 1) if last and digest(row) == last)
    kept = [n for n in range(next(shown_before, 0), len(rows)) if query.row_filter.keeps(rows[n])]
    shown = query.first_rows([rows[index] for index in kept], page)
    end = start + (kept[len(shown)] if len(shown) < len(kept) else len(rows))
    if rows and (total is None or end < total):
        page["next_cursor"] = query.cursor_at(end, digest(rows[end - start - 1]))
    if is_search:
        # The matches can be counted only if every row was seen.
        total = len(kept) if total == len(rows) else None
    return {"data": shown} | ({} if total is None else {"total": total}) | page
