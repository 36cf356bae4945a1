"""What a console shows after something has been typed into it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from proxmox_sdk.console.picture import Screenshot
from proxmox_sdk.workflows.engine.results import JobResult, U_co


@dataclass(frozen=True, kw_only=True)
class ConsoleResult(JobResult[U_co]):
    """The result of typing. After a screen `screen` has its picture, which `to_dict` leaves out.

    Attributes:
        output: What a terminal showed, as plain text.
    """

    output: str | None = None
    _screen: Screenshot | None = field(default=None, repr=False)

    @property
    def screen(self) -> Screenshot | None:
        return self._screen

    def to_dict(self) -> dict[str, Any]:
        """Every field but the picture, as JSON-ready data."""
        return {name: value for name, value in super().to_dict().items() if name != "_screen"}
