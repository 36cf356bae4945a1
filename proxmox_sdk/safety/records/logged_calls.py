"""The audit log's lines, gathered into one entry for each command or tool call."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

# So many calls wait behind one that has not ended. After that, its further lines make a new entry.
_MOST_HELD = 2000
_NOT_LAST = ("sending", "accepted", "step", "running")


@dataclass
class LoggedCall:
    """What the log says about one command or tool call.

    Attributes:
        is_change: Whether a request that changes something left.
        requests: Those requests, each with its `operation`, `arguments` and `task`.
        guests: The `vmid` and `name` of each guest that it names, as far as they are known.
        values: What it set out to change, each with `vmid`, `key`, `old` and `new`.
        outcome: That of its last line, or the decision that stopped it. `unfinished` if the log
            has no last line, as it still runs or its process was killed.
    """

    id: str
    time: str
    caller: dict[str, Any]
    tool: str
    cluster: str | None = None
    summary: str | None = None
    arguments: dict[str, Any] | None = None
    is_change: bool = False
    requests: list[dict[str, Any]] = field(default_factory=list)
    guests: list[dict[str, Any]] = field(default_factory=list)
    values: list[dict[str, Any]] = field(default_factory=list)
    decision: str | None = None
    outcome: str = "unfinished"
    problem: str | None = None

    def is_about(self, guest: str) -> bool:
        """Whether it names the guest with this id or name."""
        wanted = guest.strip().lower()
        return any(wanted == str(it).lower() for each in self.guests for it in each.values() if it)

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def logged_calls(lines: Iterable[Mapping[str, Any]]) -> Iterator[LoggedCall]:
    """In the order in which they began, and in bounded memory."""
    held: OrderedDict[str, _Gathering] = OrderedDict()
    for line in lines:
        if not isinstance(name := line.get("id"), str):
            continue
        if name not in held:
            held[name] = _Gathering(name, line)
        held[name].add(line)
        while held and (next(iter(held.values())).has_ended or len(held) > _MOST_HELD):
            yield held.popitem(last=False)[1].whole()
    yield from (each.whole() for each in held.values())


class _Gathering:
    """It trusts no field's type, since the file may have been edited."""

    def __init__(self, name: str, line: Mapping[str, Any]) -> None:
        self.has_ended = False
        self._call = LoggedCall(
            name, str(line.get("time")), _table(line.get("caller")), str(line.get("tool"))
        )
        self._guests: dict[str, str | None] = {}
        self._by_step: dict[str, dict[str, Any]] = {}

    def add(self, line: Mapping[str, Any]) -> None:
        call, outcome, arguments = self._call, line.get("outcome"), _table(line.get("arguments"))
        call.cluster = _text(line.get("cluster")) or call.cluster
        call.decision = _text(line.get("decision")) or call.decision
        call.summary = call.summary or _text(_table(line.get("plan")).get("summary"))
        call.values += _values(line)
        self._note_guests(_table(line.get("guest")), arguments)
        step = str(line.get("step"))
        if outcome == "sending":
            request = {"operation": line.get("operation"), "arguments": arguments, "task": None}
            call.requests.append(request)
            call.is_change, self._by_step[step] = True, request
        elif outcome in ("accepted", "step"):
            if line.get("task") and step in self._by_step:
                self._by_step[step]["task"] = line["task"]
        else:
            call.outcome = _text(outcome) or call.decision or "unknown"
            call.arguments, call.problem = arguments, _text(line.get("problem"))
            self.has_ended = outcome not in _NOT_LAST or "states" in line

    def whole(self) -> LoggedCall:
        call = self._call
        for each in call.values:
            self._note_guests(each, {})
        call.guests = [{"vmid": int(it), "name": name} for it, name in self._guests.items()]
        named = _text((call.arguments or {}).get("guest"))
        if named and not call.is_about(named):
            vmid = int(named) if _is_vmid(named) else None
            call.guests.append({"vmid": vmid, "name": None if vmid else named})
        return call

    def _note_guests(self, guest: Mapping[str, Any], arguments: Mapping[str, Any]) -> None:
        for given in (guest.get("vmid"), arguments.get("vmid"), arguments.get("newid")):
            if given and _is_vmid(vmid := str(given)):
                name = _text(guest.get("name")) if vmid == str(guest.get("vmid")) else None
                self._guests[vmid] = self._guests.get(vmid) or name


def _values(line: Mapping[str, Any]) -> list[dict[str, Any]]:
    if not isinstance(changes := line.get("changes"), list):
        return []
    # In a bulk job, `part` says whose each is.
    vmid = _table(line.get("guest")).get("vmid")
    return [
        {"vmid": each.get("part", vmid)} | {name: each.get(name) for name in ("key", "old", "new")}
        for each in map(_table, changes)
    ]


def _is_vmid(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str | None:
    return None if value is None else str(value)
