"""Turns the times in a job's result into ISO 8601, as a model miscounts seconds since the epoch."""

from datetime import UTC, datetime
from typing import Any

_TIMES = ("created", "starttime", "endtime", "time", "since", "full_at")
# What is meant to be sent back has to stay as the API takes it.
_VERBATIM = "arguments"
_LATEST = 2**35


def with_iso_times(value: Any) -> Any:
    if isinstance(value, list):
        return [with_iso_times(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {name: _field(name, each) for name, each in value.items()}


def schema_with_iso_times(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema of what `with_iso_times` gives."""
    if "items" in schema:
        return schema | {"items": schema_with_iso_times(schema["items"])}
    fields = {
        name: _as_text(each) if name in _TIMES else schema_with_iso_times(each)
        for name, each in schema.get("properties", {}).items()
    }
    return schema | {"properties": fields} if fields else schema


def _field(name: str, value: Any) -> Any:
    if name in _TIMES and type(value) in (int, float):
        is_a_time = 0 <= value < _LATEST
        return (
            f"{datetime.fromtimestamp(value, UTC):%Y-%m-%dT%H:%M:%SZ}" if is_a_time else str(value)
        )
    return value if name == _VERBATIM else with_iso_times(value)


def _as_text(field: dict[str, Any]) -> dict[str, Any]:
    about = field["description"].replace("seconds since the epoch", "ISO 8601")
    return {"type": "string", "description": about}
