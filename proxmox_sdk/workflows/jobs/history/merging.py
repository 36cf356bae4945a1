"""Makes one change of all that the three sources say about it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from proxmox_sdk.core.secrets.free_text import masked_text
from proxmox_sdk.workflows.jobs.history.change_types import RecentChange, SentChange, SentRequest
from proxmox_sdk.workflows.jobs.history.traces import CONFIGURE, MIGRATE, Trace
from proxmox_sdk.workflows.phrases import quoted

# Between a task and its line in the log, which have one clock.
_SAME_MOMENT = 2
# Between this machine's clock and a node's.
_SKEW = 120
_NOT_SETTINGS = ("node", "vmid", "digest", "background_delay", "skiplock")

_ByGuest = defaultdict[int | None, list[Trace]]


def merged(
    tasks: Sequence[Trace], messages: Sequence[Trace], logged: Sequence[SentChange]
) -> list[RecentChange]:
    """Newest first. Each argument is newest first too, which orders changes of one second."""
    by_guest: _ByGuest = defaultdict(list)
    for task in tasks:
        by_guest[task.change.vmid].append(task)
    for own in by_guest.values():
        moves = [each for each in own if each.change.what == MIGRATE]
        own[:] = [each for each in own if not any(_is_part_of(each, move) for move in moves)]
    said: _ByGuest = defaultdict(list)
    for message in reversed(messages):
        said[message.change.vmid].append(message)
    for vmid, lines in said.items():
        _add_messages(lines, by_guest[vmid])
    by_upid = {it.change.upid: it for own in by_guest.values() for it in own if it.change.upid}
    changes = [_with_traces(each, by_guest, by_upid) for each in logged]
    changes += [each.change for own in by_guest.values() for each in own]
    return sorted(changes, key=lambda change: -change.time)


def _is_part_of(task: Trace, move: Trace) -> bool:
    """A migration starts the guest on its target, as root."""
    it = task.change
    is_within = move.change.time <= it.time <= move.end and it.node != move.change.node
    return is_within and it.what in ("start", "resume") and it.who == "root@pam" and not it.problem


def _add_messages(messages: list[Trace], own: list[Trace]) -> None:
    """A task's line in the log has the values, and the task has the outcome."""
    pairs = [(it, task) for it in messages for task in reversed(own) if _may_tell_of(it, task)]
    taken = set()
    for message, task in sorted(pairs, key=lambda pair: _distance(*pair)):
        if task.change.details is None and id(message) not in taken:
            task.change = replace(task.change, details=message.change.details)
            taken.add(id(message))
    own[:0] = [each for each in reversed(messages) if id(each) not in taken]


def _may_tell_of(message: Trace, task: Trace) -> bool:
    said, done = message.change, task.change
    is_within = done.time - _SAME_MOMENT <= said.time <= task.end + _SAME_MOMENT
    return is_within and (done.what, done.who) == (said.what, said.who)


def _distance(message: Trace, task: Trace) -> tuple[float, int]:
    """Several changes fit into one second, and then only the order of the lines tells."""
    seconds = abs(message.change.time - task.change.time)
    if message.line is None or task.line is None or message.change.node != task.change.node:
        return float("inf"), seconds
    return abs(message.line - task.line), seconds


def _with_traces(logged: SentChange, by_guest: _ByGuest, by_upid: dict[str, Trace]) -> RecentChange:
    """Takes the traces of its requests out of `by_guest`."""
    change, traces = logged.change, []
    for request in logged.requests:
        trace = by_upid.get(request.upid or "")
        if trace is None and "_config_" in request.operation:
            own = (each for vmid in logged.vmids for each in by_guest[vmid])
            trace = _nearest((each for each in own if _sets_the_same(each, request)), request.time)
        if trace:
            traces.append(trace.change)
            rest = by_guest[trace.change.vmid]
            rest[:] = [each for each in rest if each is not trace]
    values = [_settings(each) for each in logged.requests if _is_plain_write(each)]
    details = " ".join(f"{key}={value}" for each in values for key, value in each.items())
    change = replace(change, details=quoted(masked_text(details)) or None)
    if not traces:
        return change
    last = traces[-1]
    if change.outcome == "running":  # Nobody waited for its task.
        change = replace(change, outcome=last.outcome, problem=last.problem)
    time = min(each.time for each in traces) if len(traces) == len(logged.requests) else change.time
    return replace(change, time=time, who=last.who, upid=last.upid or change.upid)


def _sets_the_same(trace: Trace, request: SentRequest) -> bool:
    it = trace.change
    if it.what != CONFIGURE or abs(it.time - request.time) > _SKEW:
        return False
    # The server rewrites longer values, and a long line is cut.
    said = f"{it.details or ''} "
    named = [
        f"-{key} {value} " in said if str(value).isalnum() else f"-{key} " in said
        for key, value in _settings(request).items()
    ]
    return any(named) and (all(named) or said.endswith("... "))


def _is_plain_write(request: SentRequest) -> bool:
    """Its summary names at most the keys."""
    return "_config_" in request.operation or request.operation.endswith("_put")


def _settings(request: SentRequest) -> dict[str, object]:
    return {key: value for key, value in request.arguments.items() if key not in _NOT_SETTINGS}


def _nearest(traces: Iterable[Trace], time: float) -> Trace | None:
    return min(traces, key=lambda each: abs(each.change.time - time), default=None)
