"""Which failed tasks still matter, and which locks a running task accounts for."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.health.findings import Finding
from proxmox_sdk.workflows.health.survey import Survey
from proxmox_sdk.workflows.phrases import DAY, quoted, span

if TYPE_CHECKING:
    from proxmox_sdk.models import NodeTask

# A console's task fails whenever a browser tab is closed at the wrong moment.
_CONSOLES = {"vncproxy", "vncshell", "termproxy", "spiceproxy", "spiceshell"}
_STARTS = {"qmstart", "vzstart", "hastart", "qmresume", "vzresume"}
_STOPS = {"qmstop", "qmshutdown", "vzstop", "vzshutdown", "hastop"}
# Tasks whose subject is a guest. Others have a number for one too, such as an OSD's.
_OF_A_GUEST = r"qm|vz|ha|move_volume|resize"

# The tasks of each node.
Tasks = Mapping[str, Sequence["NodeTask"]]


def ended(task: NodeTask) -> int:
    return task.endtime or task.starttime or 0


def went_well(task: NodeTask) -> bool:
    return re.fullmatch(r"OK|WARNINGS: \d+", task.status or "") is not None


def vmid_of(task: NodeTask) -> int | None:
    subject = task.id or ""
    return int(subject) if subject.isdecimal() and re.match(_OF_A_GUEST, task.type or "") else None


def is_backup_job(task: NodeTask) -> bool:
    """One of several guests, whose task does not say which."""
    return task.type == "vzdump" and not task.id


def recent_failures(tasks: Iterable[NodeTask], now: float, backup_seconds: float) -> list[NodeTask]:
    """Those of the last day. A failed backup counts for `backup_seconds`."""
    return [
        task
        for task in tasks
        if now - ended(task) <= (backup_seconds if task.type == "vzdump" else DAY)
        and not (went_well(task) or task.status == "RUNNING" or task.type in _CONSOLES)
    ]


def failure_findings(
    failed: Tasks, succeeded: Tasks, jobs: Mapping[str | None, str], survey: Survey
) -> Iterator[Finding]:
    """One for each kind of task and subject that has not been made good, newest first.

    `jobs` tells backup jobs apart, by UPID.
    """

    def aim(node: str, task: NodeTask) -> tuple[object, object]:
        if is_backup_job(task):
            return node, ("job", jobs.get(task.upid, "unread" if went_well(task) else ""))
        kind = "stop" if task.type in _STOPS else task.type
        return vmid_of(task) or (node, task.id or ""), kind

    last_success: dict[tuple[object, object], int] = defaultdict(int)
    for node, tasks in succeeded.items():
        for task in filter(went_well, tasks):
            last_success[aim(node, task)] = max(last_success[aim(node, task)], _order(task))

    for node, tasks in failed.items():
        groups: dict[tuple[object, ...], list[NodeTask]] = defaultdict(list)
        for task in sorted(tasks, key=_order, reverse=True):
            subject, kind = aim(node, task)
            mended = max(last_success[subject, each] for each in (kind, "qmdestroy", "vzdestroy"))
            if mended <= _order(task) and not _has_its_state(task, survey):
                groups[subject, kind, task.type].append(task)
        for group in groups.values():
            yield _failure(node, group, survey)


def _order(task: NodeTask) -> int:
    """When it ended and, within a second, which process came first."""
    return (ended(task) << 32) + (task.pid or 0)


def _has_its_state(task: NodeTask, survey: Survey) -> bool:
    guest = survey.by_vmid.get(vmid_of(task) or 0)
    wanted = "running" if task.type in _STARTS else "stopped" if task.type in _STOPS else None
    return guest is not None and guest.status == wanted


def _failure(node: str, newest_first: Sequence[NodeTask], survey: Survey) -> Finding:
    last = newest_first[0]
    guest = survey.by_vmid.get(vmid_of(last) or 0)
    what = "backup task" if last.type == "vzdump" else f"task {last.type or ''}"
    what += f" for {guest or quoted(last.id)}" if last.id else ""
    times = f"{len(newest_first)} times, last " if len(newest_first) > 1 else ""
    return Finding(
        "warning",
        "task",
        f"{what} failed on {node} {times}{span(survey.now - ended(last))} ago: "
        f"{quoted(last.status or 'no status')}",
        f"Read its log: `pvenode task log '{last.upid}'` on {node}.",
        node,
        guest.vmid if guest else None,
    )


def locked_guests(survey: Survey) -> list[GuestInfo]:
    # A hibernated VM carries the lock "suspended" for as long as it sleeps.
    return [guest for guest in survey.guests if guest.lock and guest.lock != "suspended"]


def lock_findings(running: Tasks, survey: Survey) -> Iterator[Finding]:
    """`running` lacks the nodes whose tasks could not be read."""
    busy: set[object] = set()
    for node, tasks in running.items():
        for task in tasks:
            if task.status not in (None, "RUNNING") or task.type in _CONSOLES:
                continue
            busy.add((node, "backup") if is_backup_job(task) else vmid_of(task))
            # A clone's task is named after its source, and locks the copy too.
            if task.type in ("qmclone", "vzclone"):
                busy |= {(node, "clone"), (node, "create")}
    for guest in locked_guests(survey):
        if guest.vmid in busy or (guest.node, guest.lock) in busy:
            continue
        unlock = f"`{'qm' if guest.kind == 'vm' else 'pct'} unlock {guest.vmid}` on {guest.node}"
        if guest.lock == "mounted":
            next_step = f"When its files are no longer needed there, `pct unmount {guest.vmid}`."
        elif guest.node in running and survey.audits(guest.node):
            next_step = f"No task is working on it. Read its last task's log, then {unlock}."
        else:
            next_step = f"Wait if a task is working on it. Else read its last log, then {unlock}."
        message = f"{guest} on {guest.node} is locked ({guest.lock})"
        yield Finding("warning", "lock", message, next_step, guest.node, guest.vmid)
