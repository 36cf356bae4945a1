"""Listings that the server cuts at 50 rows unless it is told otherwise."""

import logging
from collections.abc import Sequence
from typing import Any

from proxmox_sdk.core.call import Reply
from proxmox_sdk.core.codec.model import Model

DEFAULT_ROWS = 50
PAGE_ROWS = 1000


def warn_if_cut(reply: Reply, rows: Sequence[object], limit_name: str) -> None:
    if len(rows) != DEFAULT_ROWS or limit_name in reply.call.params:
        return
    total = reply.envelope().get("total")
    if not isinstance(total, int) or total > DEFAULT_ROWS + int(
        str(reply.call.params.get("start", 0))
    ):
        logging.getLogger("proxmox_sdk").warning(
            "%s gave only the server's default of %d rows; pass `%s`%s",
            reply.call,
            DEFAULT_ROWS,
            limit_name,
            ", or use iter() for all" if limit_name == "limit" else "",
        )


def unseen(rows: Sequence[Any], seen: set[str]) -> list[Any]:
    """The rows without an empty log's stand-in, or a task that newer ones pushed to this page."""
    if len(rows) == 1 and isinstance(rows[0], Model) and rows[0].get("t") == "no content":
        return []
    fresh = [row for row in rows if getattr(row, "upid", None) not in seen]
    seen.update(row.upid for row in fresh if getattr(row, "upid", None))
    return fresh
