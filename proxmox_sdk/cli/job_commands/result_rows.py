"""Sees a reading job's result as rows, by its schema alone."""

from typing import Any

from proxmox_sdk.catalog import Job

# In a result that has several lists, the column that says which a row is from.
_WHICH = "list"


def columns_of(job: Job) -> list[str]:
    """None at all for a result that is no listing."""
    lists = _lists(job)
    names = [name for row in lists.values() for name in row]
    return list(dict.fromkeys([_WHICH, *names] if len(lists) > 1 else names))


def rows_of(job: Job, data: Any) -> list[dict[str, Any]]:
    if isinstance(data, list):
        return data
    lists = _lists(job)
    rows = ((key, row) for key in lists for row in data[key] or ())
    return [{_WHICH: key, **row} if len(lists) > 1 else row for key, row in rows]


def _lists(job: Job) -> dict[str, list[str]]:
    """The fields of each list's rows. An object beside them makes the result a page."""
    schema = {} if job.changes else job.output_schema()
    parts = schema.get("properties", {"": schema})
    if any(part.get("type") == "object" and key != "unavailable" for key, part in parts.items()):
        return {}
    fields = {key: list(part.get("items", {}).get("properties", ())) for key, part in parts.items()}
    return {key: names for key, names in fields.items() if names}
