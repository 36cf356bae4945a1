"""What somebody is shown before they agree to a change."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from proxmox_sdk.safety.records.audit_log import cut
from proxmox_sdk.safety.rules.call_classes import PROGRAM_STARTS
from proxmox_sdk.workflows import phrases

if TYPE_CHECKING:
    from proxmox_sdk.core.call import Call
    from proxmox_sdk.workflows import AsyncPlan, GuestInfo, Plan, Preview, Step

_NAMED_GUESTS = 100
# In bytes, for a bulk job. Together they stay within what an MCP client is asked at once.
_ROOM_FOR_GUESTS = 8000
_ROOM_FOR_EACH_REST = 1000
# A step's summary has said these already.
_SAID = ("node", "vmid", "newid", "digest", "overrule-shutdown")


@dataclass(frozen=True)
class Question:
    """A change to agree to, with secrets masked. `str()` gives all of it, a line each.

    Attributes:
        summary: The change in a line, as the rest of "About to ...".
        details: Its steps or guests, old and new values, and what it puts at risk.
        brief: `details` without the steps' arguments, for the person who has just typed them.
        effect: What a yes stands for, as JSON-ready data. It may hold secrets.
    """

    summary: str
    details: tuple[str, ...] = ()
    brief: tuple[str, ...] = ()
    effect: object = field(default=None, repr=False)
    _is_previewed: bool = field(default=False, repr=False)

    def __str__(self) -> str:
        # A preview begins with a summary of its own, and then gives the call.
        lines = self.details if self._is_previewed else (self.summary, *self.details)
        return "\n".join(map(phrases.own_line, lines))

    @classmethod
    def of_plan(cls, plan: Plan[Any] | AsyncPlan[Any]) -> Self:
        steps = [(step.operation, _settled(step)) for step in plan.steps]
        # A guest that is left alone is no part of it, and may be known only by a lagging listing.
        touched = (plan, *(part for part in plan.parts if part.steps and not part.blockers))
        guests = [(_who(it.guest), it.guest_identity) for it in touched if it.guest]
        details, brief = (tuple(plan_lines(plan, with_arguments=it)) for it in (True, False))
        return cls(plan.summary, details, brief, [steps, guests])

    @classmethod
    def of_call(cls, call: Call, preview: Preview | None, unchecked: Sequence[str] | None) -> Self:
        """`unchecked` names the parameters that nobody knows, for a call that may do anything."""
        lines = str(preview).splitlines() if preview else []
        if unchecked:
            lines.append(f"with {', '.join(unchecked)}")  # Any of their values may be a secret.
        if unchecked is not None:
            lines.append("This is unchecked, so it may do anything.")
        lines.append(cut(preview.reversal.sentence) if preview else "This cannot be undone.")
        effect: list[object] = [str(call), dict(call.params)]
        if preview:
            effect += [[each.old for each in preview.changes], preview.reasons]
            effect += [preview.interruptions, [*map(_who, preview.guests)], preview.guest_identity]
        return cls(f"send {call}", tuple(lines), tuple(lines), effect, preview is not None)


def plan_lines(
    plan: Plan[Any] | AsyncPlan[Any], *, with_arguments: bool = False, is_whole: bool = False
) -> Iterator[str]:
    """What there is to say beside the plan's summary.

    For a bulk job that is its first hundred guests and a count of the rest, unless `is_whole`.
    """
    is_cut = bool(plan.parts) and not is_whole

    def some(lines: Iterable[str], what: str) -> list[str]:
        distinct = list(dict.fromkeys(lines))
        return _first(distinct, _ROOM_FOR_EACH_REST, what) if is_cut else distinct

    if is_cut:
        yield from _guest_lines(plan)
        yield from some(_argument_lines(plan) if with_arguments else (), "sets of arguments")
    else:
        for step in plan.steps:
            arguments = _arguments(step) if with_arguments else ""
            if arguments or len(plan.steps) > 1 or not plan.summary.startswith(step.summary):
                yield f"- {step} {arguments}".strip()
    yield from map(str, plan.changes)
    if plan.pending:
        yield f"Not in effect until a reboot: {', '.join(plan.pending)}."
    reasons = (each for step in plan.steps for each in (*step.reasons, *step.interruptions))
    warned = set(plan.warnings)
    yield from some((f"This {it}." for it in reasons if f"this {it}" not in warned), "effects")
    yield from some((f"Note: {warning}" for warning in plan.warnings), "notes")
    if plan.steps:
        yield cut(plan.reversal.sentence)


def _guest_lines(plan: Plan[Any] | AsyncPlan[Any]) -> list[str]:
    """Their steps, or their names alone where the steps would crowd some of them out."""
    parts = [part for part in plan.parts if part.steps and not part.blockers]
    lines = [f"- {'; '.join(map(str, part.steps))}" for part in parts]
    if sum(map(_size, lines[:_NAMED_GUESTS])) > _ROOM_FOR_GUESTS:
        lines = [f"- {part.guest}" for part in parts]
    return _first(lines, _ROOM_FOR_GUESTS, "guests")


def _argument_lines(plan: Plan[Any] | AsyncPlan[Any]) -> list[str]:
    """Each set of arguments once, with the guests that it is for."""
    guests = {id(step): part.guest for part in plan.parts for step in part.steps}
    users: dict[str, dict[str, None]] = {}
    for step in plan.steps:
        if arguments := _arguments(step):
            user = guests.get(id(step)) or f"the step to {step.summary}"
            users.setdefault(arguments, {})[str(user)] = None
    return [f"With {each} for {phrases.some([*names])}" for each, names in users.items()]


def _first(lines: list[str], room: int, what: str) -> list[str]:
    kept = []
    for line in lines[:_NAMED_GUESTS]:
        if (room := room - _size(line)) < 0:
            break
        kept.append(line)
    return kept if kept == lines else [*kept, f"... and {len(lines) - len(kept)} more {what}"]


def _size(line: str) -> int:
    """As a client gets it, which is twice escaped where it is not printable."""
    return len(json.dumps(phrases.own_line(line)))


def _settled(step: Step) -> dict[str, Any]:
    return {name: value for name, value in step.arguments.items() if name != step.free_id}


def _arguments(step: Step) -> str:
    if step.operation in PROGRAM_STARTS:  # Its summary has the command, or the file that it writes.
        return ""
    shown = {name: value for name, value in _settled(step).items() if name not in _SAID}
    return json.dumps(shown, ensure_ascii=False, separators=(",", ":")) if shown else ""


def _who(guest: GuestInfo) -> object:
    return guest.vmid, guest.kind, guest.name, guest.node
