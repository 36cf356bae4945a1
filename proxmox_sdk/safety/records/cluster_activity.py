"""Reads what the audit log says was sent to one cluster, for `recent_changes`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from proxmox_sdk.core.secrets.free_text import masked_text
from proxmox_sdk.safety.records.audit_log import AuditLog
from proxmox_sdk.safety.records.job_account import Account, RecordedStep
from proxmox_sdk.workflows.jobs.history.change_types import (
    ChangeOutcome,
    RecentChange,
    SentChange,
    SentRequest,
)
from proxmox_sdk.workflows.phrases import quoted

Line = Mapping[str, Any]

# Writers append in nearly the order of their clocks, and a job may have begun a while before.
_MARGIN = 3600
_WAYS = {"command": "the command", "script": "a script's"}
_ENDINGS: dict[object, ChangeOutcome] = {"done": "done", "failed": "failed", "running": "running"}


def logged_changes(
    log: AuditLog, since: float, cluster: str | None, addresses: Sequence[str]
) -> list[SentChange]:
    """Newest first. What was refused or only read has changed nothing, and is left out."""
    calls: dict[str, list[Line]] = {}
    for line in log.newest_first():
        with suppress(KeyError, TypeError, ValueError):  # A line that is not ours.
            if _time(line) < since - _MARGIN:
                break
            calls.setdefault(line["id"], []).append(line)
    found: list[SentChange] = []
    for lines in calls.values():
        lines.reverse()
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            if any("plan" in line for line in lines):
                account = Account.of(lines)
                found += _of_job(account, lines[0]) if account.is_on(addresses) else ()
            elif lines[0]["cluster"] == cluster:
                found += _of_lines(lines)
    return found


def _of_job(account: Account, first: Line) -> Iterator[SentChange]:
    parts: dict[int | None, list[RecordedStep]] = {}
    for step in account.steps:
        parts.setdefault(step.part, []).append(step)
    for part, steps in parts.items():
        if sent := [step for step in steps if step.sent]:
            requests = [
                SentRequest(it.sent, it.operation or "", it.arguments, it.upid) for it in sent
            ]
            what = ", ".join(step.summary for step in sent) if part else account.summary
            problem = next((it.problem for it in steps if it.state == "failed"), None)
            problem = problem or (None if part else account.problem)
            guest = {"vmid": part} if part else account.guest or {}
            outcome = _outcome(steps, None if part else account.ending)
            yield _logged(first, what, outcome, problem, guest, requests)


def _outcome(steps: Sequence[RecordedStep], ending: str | None) -> ChangeOutcome:
    states = [step.state for step in steps]
    if "failed" in states or ending == "failed":
        return "failed"
    if set(states) == {"done"}:
        return "done"
    # Only the end of the last step's task can still make it done.
    is_at_last = states[-1] == "running" and steps[-1].upid and set(states[:-1]) <= {"done"}
    return "running" if is_at_last else "unknown"


def _of_lines(lines: Sequence[Line]) -> Iterator[SentChange]:
    """For lines without a plan, as the first release wrote them."""
    requests: list[SentRequest] = []
    for line in lines:
        if line["outcome"] == "sending":
            requests.append(SentRequest(_time(line), line["operation"], line["arguments"] or {}))
        elif line["outcome"] == "accepted" and requests:
            requests[-1] = replace(requests[-1], upid=line["task"])
    if requests:
        what = "send " + ", ".join(dict.fromkeys(each.operation for each in requests))
        outcome = _ENDINGS.get(lines[-1]["outcome"], "unknown")
        yield _logged(lines[0], what, outcome, lines[-1]["problem"], {}, requests)


def _logged(
    first: Line,
    what: str,
    outcome: ChangeOutcome,
    problem: str | None,
    guest: Mapping[str, Any],
    requests: Sequence[SentRequest],
) -> SentChange:
    caller, arguments = first["caller"] or {}, requests[0].arguments
    vmid = str(guest.get("vmid") or arguments.get("vmid"))
    way = _WAYS.get(caller.get("transport", ""), "the tool")
    who = caller.get("name") or caller.get("user") or "somebody"
    client = f" ({caller['client']})" if caller.get("client") else ""
    change = RecentChange(
        int(requests[0].time),
        quoted(masked_text(what)),
        outcome=outcome,
        vmid=int(vmid) if vmid.isdecimal() else None,
        name=guest.get("name"),
        node=arguments.get("node"),
        problem=quoted(masked_text(problem)) if problem else None,
        via=quoted(f"{who}, with {way} {first['tool']}{client}"),
        change=first["id"],
        upid=requests[-1].upid,
    )
    return SentChange(change, tuple(requests))


def _time(line: Line) -> float:
    return datetime.fromisoformat(line["time"]).timestamp()
