"""What takes a change back, as plain data that another process can use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.plain_data import PlainData

UNDECLARED = "its job does not say how"

Fact = str | dict[str, str] | None


@dataclass(frozen=True)
class ChangedGuest(PlainData):
    """A guest as a change left it. `marks` tell it from a later one with its id."""

    vmid: int
    kind: GuestKind
    node: str
    name: str | None
    marks: tuple[str, ...]


@dataclass(frozen=True)
class Inverse(PlainData):
    """One job that takes a change back, or a part of one.

    Attributes:
        job: Its id in the catalogue.
        left: What has to be as the change left it, by the names that `draft.undo_by` lists.
            The values, like `guest`, are filled in once the change is made.
        note: What to know before it runs.
    """

    job: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    left: Mapping[str, Fact] = field(default_factory=dict)
    note: str | None = None
    guest: ChangedGuest | None = None


@dataclass(frozen=True)
class Reversal(PlainData):
    """All that takes a change back, in the order of its steps, and `gaps`: why that is not all."""

    inverses: tuple[Inverse, ...] = ()
    gaps: tuple[str, ...] = ()

    @classmethod
    def joined(cls, parts: Iterable[Reversal]) -> Reversal:
        every = list(parts)
        inverses = tuple(inverse for each in every for inverse in each.inverses)
        return cls(inverses, tuple(dict.fromkeys(gap for each in every for gap in each.gaps)))

    @property
    def why_not(self) -> str | None:
        """Why the change cannot be wholly undone, or None if it can."""
        more = f"; and {len(self.gaps) - 5} more reasons" if len(self.gaps) > 5 else ""
        return "; ".join(self.gaps[:5]) + more or None

    @property
    def sentence(self) -> str:
        """What a plan, a preview and a question say."""
        if not self.gaps:
            return "This can be undone."
        return f"This cannot be {'wholly ' if self.inverses else ''}undone: {self.why_not}."


@dataclass
class MadeChange:
    """A change that has been made. `id` is its id in the audit log, if it is in one."""

    summary: str
    reversal: Reversal
    id: str | None = None
    is_undone: bool = False
