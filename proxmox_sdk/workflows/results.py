"""What a job says before, while and after it runs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.plain_data import PlainData

BlockerKind = Literal[
    "lock", "node", "missing", "exists", "protection", "template", "state", "unsupported"
]


@dataclass(frozen=True)
class Step(PlainData):
    """One API call that changes something.

    `arguments` holds the path's placeholders and the parameters, by wire name and as wire text,
    with secrets masked.
    """

    summary: str
    operation: str
    arguments: Mapping[str, str | tuple[str, ...]]


@dataclass(frozen=True)
class Blocker(PlainData):
    """Something that would stop a change."""

    kind: BlockerKind
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class ConfigChange(PlainData):
    """One config key before and after, as wire text. `None` is unset."""

    key: str
    old: str | None
    new: str | None

    def __str__(self) -> str:
        old, new = ("(unset)" if value is None else value for value in (self.old, self.new))
        return f"{self.key}: {old} -> {new}"


@dataclass(frozen=True)
class JobProgress(PlainData):
    """Where a job is: in step `number` of `total`, and what its task last said."""

    step: str
    number: int
    total: int
    upid: str | None = None
    message: str | None = None
    percent: float | None = None


class RunOptions(TypedDict, total=False):
    """Keywords that every job takes. `timeout` is in seconds, for the whole job."""

    timeout: float | None
    on_progress: Callable[[JobProgress], object] | None


@dataclass(frozen=True)
class JobResult(PlainData):
    """What a job did.

    `guest` is the guest as it was seen afterwards, `tasks` holds UPIDs, `pending` the config keys
    that wait for a reboot, and `volume` the backup or download that was made.
    """

    summary: str
    changed: bool
    guest: GuestInfo | None = None
    steps: tuple[Step, ...] = ()
    tasks: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    changes: tuple[ConfigChange, ...] = ()
    pending: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    volume: str | None = None

    def __str__(self) -> str:
        return self.summary


@dataclass(frozen=True)
class Halfway(PlainData):
    """How far a job got before an error ended it. `left` says what exists now."""

    done: tuple[Step, ...]
    stopped_at: Step | None
    not_run: tuple[Step, ...]
    tasks: tuple[str, ...]
    guest: GuestInfo | None = None
    left: str | None = None

    def __str__(self) -> str:
        parts = {
            "Done": "; ".join(step.summary for step in self.done),
            "Stopped at": self.stopped_at.summary if self.stopped_at else "",
            "Not run": "; ".join(step.summary for step in self.not_run),
            "Now": self.left,
        }
        return " ".join(f"{label}: {text}." for label, text in parts.items() if text)


@dataclass(frozen=True)
class GuestOutcome(PlainData):
    """What a bulk job did to one guest. `unknown` means that the change may yet happen."""

    guest: GuestInfo
    outcome: Literal["changed", "unchanged", "skipped", "failed", "unknown"]
    summary: str
    result: JobResult | None = None
    error: ProxmoxError | None = field(default=None, compare=False)


@dataclass(frozen=True)
class BulkResult(PlainData):
    """The outcome for each guest of a bulk job. `ok` is false if any failed or is unknown."""

    summary: str
    ok: bool
    outcomes: tuple[GuestOutcome, ...]

    def __str__(self) -> str:
        return self.summary
