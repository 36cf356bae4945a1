"""Listing, following and stopping tasks."""

import re

from proxmox_sdk.testing.refusals import invalid
from proxmox_sdk.testing.server.call import Call, Page, Row, handles, present
from proxmox_sdk.testing.state.tasks import Task
from proxmox_sdk.testing.state.text import split_list

_USUAL_LIMIT = 50
_RECENT_PER_NODE = 25


def _is_own(call: Call, task: Task) -> bool:
    return call.account.name in (task.user, task.user.partition("!")[0])


def _task(call: Call, privilege: str) -> Task:
    if not re.fullmatch(r"UPID:[^:]+(:[0-9A-Fa-f]{8,9}){3}:[^:/]+:[^:/]*:[^:/]+:", call["upid"]):
        raise invalid({"upid": "unable to parse worker upid"})
    task = call.world.tasks.by_upid.get(call["upid"])
    if task is None or task.node != call.node:
        raise invalid({"upid": "no such task"})
    if not _is_own(call, task):
        call.require(f"/nodes/{call.node}", privilege)
    return task


def _row(task: Task) -> Row:
    return {"upid": task.upid, "node": task.node, "type": task.type, "id": task.id} | present(
        user=task.user, starttime=task.started, endtime=task.ended, status=task.outcome
    )


def _newest_first(call: Call, path: str) -> list[Task]:
    sees_all = call.may(path, "Sys.Audit")
    tasks = [each for each in call.world.tasks.by_upid.values() if sees_all or _is_own(call, each)]
    return sorted(tasks, key=lambda task: (-task.started, -task.pid))


@handles("cluster_tasks_get")
def recent_tasks(call: Call) -> list[Row]:
    rows, ended = [], dict.fromkeys(call.world.nodes, 0)
    for task in _newest_first(call, "/"):
        ended[task.node] += task.ended is not None
        if task.ended is None or ended[task.node] <= _RECENT_PER_NODE:
            rows.append(_row(task) | {"saved": "0" if task.ended is None else "1"})
    return rows


@handles(
    "node_tasks_get",
    takes="errors limit since source start statusfilter typefilter until userfilter vmid",
)
def list_tasks(call: Call) -> Page:
    tasks = [each for each in _newest_first(call, f"/nodes/{call.node}") if _is_wanted(call, each)]
    start = call.get("start", 0)
    rows = [
        {"status": "RUNNING", "pid": task.pid, "pstart": task.pstart} | _row(task)
        for task in tasks[start : start + call.get("limit", _USUAL_LIMIT)]
    ]
    return Page(rows, len(tasks))


def _is_wanted(call: Call, task: Task) -> bool:
    verdict = {None: "unknown", "OK": "ok"}.get(task.outcome, "error" if task.failed else "warning")
    verdicts = split_list(call.get("statusfilter", "").lower())
    return (
        task.node == call.node
        and call.get("source", "archive") in ("all", "archive" if task.outcome else "active")
        and call.get("typefilter") in (None, task.type)
        and str(call.get("vmid", task.id)) == task.id
        and call.get("userfilter", "").lower() in task.user.lower()
        and call.get("since", 0) <= task.started <= call.get("until", task.started)
        and (verdict in verdicts if verdicts else not (call.get("errors") and verdict == "ok"))
    )


@handles("node_tasks_status_get")
def task_status(call: Call) -> Row:
    task = _task(call, "Sys.Audit")
    user, _, token = task.user.partition("!")
    row = _row(task) | {"user": user, "pid": task.pid, "pstart": task.pstart, "endtime": None}
    row |= {"status": "stopped" if task.outcome else "running", "exitstatus": task.outcome}
    return present(**row, tokenid=token or None)


@handles("node_tasks_log_get", takes="download limit start")
def task_log(call: Call) -> Page | bytes:
    log = _task(call, "Sys.Audit").log
    if call.get("download"):
        return "".join(f"{line}\n" for line in log).encode()
    rows = [{"n": number, "t": line} for number, line in enumerate(log or ["no content"], 1)]
    return Page(rows[call.get("start", 0) :][: call.get("limit", _USUAL_LIMIT) or None], len(rows))


@handles("node_tasks_item_delete")
def stop_task(call: Call) -> None:
    call.world.tasks.finish(_task(call, "Sys.Modify"), "interrupted by signal")
