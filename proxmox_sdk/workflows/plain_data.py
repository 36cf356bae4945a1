"""Turns the results of jobs into data that `json.dumps` takes."""

from collections.abc import Mapping
from typing import Any


class PlainData:
    """Base of the dataclasses that jobs return."""

    def to_dict(self) -> dict[str, Any]:
        """Every field, as JSON-ready data."""
        return {name: plain(value) for name, value in vars(self).items()}


def plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Exception) else value
