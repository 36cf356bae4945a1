"""What `recent_changes` finds, and what it is told about the audit log."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from proxmox_sdk.workflows.plain_data import PlainData

ChangeOutcome = Literal["done", "failed", "running", "unknown"]


@dataclass(frozen=True)
class RecentChange(PlainData):
    """One thing that somebody did.

    Attributes:
        time: When it began, in seconds since the epoch.
        what: What was done, or tried.
        who: The Proxmox VE user or token. It is not known for what only the audit log has.
        outcome: done, failed, running or unknown. The cluster's log does not tell.
        vmid: Its guest.
        name: That guest's name.
        node: Where it was done.
        details: The values that were set, with secrets masked.
        problem: Why it failed.
        via: The caller and the tool, if the audit log has it.
        change: Its id in the audit log.
        upid: Its last task.
    """

    time: int
    what: str
    who: str | None = None
    outcome: ChangeOutcome = "unknown"
    vmid: int | None = None
    name: str | None = None
    node: str | None = None
    details: str | None = None
    problem: str | None = None
    via: str | None = None
    change: str | None = None
    upid: str | None = None


@dataclass(frozen=True)
class SentRequest:
    """A request in the audit log, with its task if the reply named one."""

    time: float
    operation: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    upid: str | None = None


@dataclass(frozen=True)
class SentChange:
    """A job or call in the audit log. A bulk job is one for each guest."""

    change: RecentChange
    requests: tuple[SentRequest, ...]

    @property
    def vmids(self) -> set[int]:
        """A clone has two."""
        named = (str(it.arguments.get(key)) for it in self.requests for key in ("vmid", "newid"))
        return {int(each) for each in (*named, str(self.change.vmid)) if each.isdecimal()}
