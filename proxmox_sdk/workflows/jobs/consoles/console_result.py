"""What a console shows after something has been typed into it."""

from __future__ import annotations

from dataclasses import dataclass, field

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
