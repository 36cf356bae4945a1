"""Finds tasks that failed lately and have not been made good. Needs Sys.Audit on /nodes."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import (
    ProxmoxError,
)
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.health.task_subjects import (
    MOST_TASKS,
    is_backup_job,
    is_console,
    vmid_of,
)
from proxmox_sdk.workflows.phrases import DAY, quoted, span

if TYPE_CHECKING:
    from proxmox_sdk import models

_STARTS = {"qmstart", "vzstart", "hastart", "qmresume", "vzresume"}
_STOPS = {"qmstop", "qmshutdown", "vzstop", "vzshutdown", "hastop"}
_MOST_JOB_LOGS = 5
# The server filters tasks by their start, and one that failed today may have begun days ago.
_LONGEST_TASK = 7 * DAY


class AsyncFailedTasks(AsyncHealthCheck):
    name = "task"
    rank = 120
    subject = "tasks"

    async def find(self) -> Iterable[Finding]:
        survey, nodes = self.survey, self.survey.worth_asking
        self._failed: dict[str, list[models.NodeTask]] = {node: [] for node in nodes}
        self._succeeded: dict[str, list[models.NodeTask]] = {}
        # The command line of a backup job's run, by UPID.
        self._jobs: dict[str | None, str] = {}
        found = await self.on_each(nodes, self._read_failures)
        # A guest may have moved since its task failed.
        vmids = set(map(vmid_of, self._failures()))
        homes = {guest.node for guest in survey.guests if guest.vmid in vmids}
        involved = [node for node in nodes if self._failed[node] or node in homes]
        await map_bounded(self._read_successes, involved, READS_AT_ONCE)
        found += self._not_made_good()
        # Without this privilege the list holds only the user's own tasks.
        if blind := [node for node in nodes if not survey.audits(node)]:
            what = "other users' tasks and scheduled backups on"
            found.append(self.not_audited(what, blind, "/nodes"))
        return found

    def _failures(self) -> Iterator[models.NodeTask]:
        return (task for tasks in self._failed.values() for task in tasks)

    def _backups_count_for(self) -> float:
        """A day, like any failure, unless they stand in for an age that could not be checked."""
        unknown = any((f.severity, f.check) == ("not_checked", "backup") for f in self.earlier)
        return max(self.options.backup_age or 0, DAY) if unknown else DAY

    async def _read_failures(self, node: str) -> Iterable[Finding]:
        now, longest = self.survey.now, self._backups_count_for()
        since = max(int(now - longest - _LONGEST_TASK), 0)
        tasks = await self.api.nodes(node).tasks.get(
            statusfilter="error,unknown", since=since, limit=MOST_TASKS
        )
        self._failed[node] = [
            task
            for task in tasks
            if now - _ended(task) <= (longest if task.type == "vzdump" else DAY)
            and not (_went_well(task) or task.status == "RUNNING" or is_console(task))
        ]
        if len(tasks) < MOST_TASKS or min(map(_ended, tasks)) <= now - longest:
            return []
        why = f"only the latest {MOST_TASKS} failures were read"
        next_step = f"Run `pvenode task list --errors` on {node}."
        return [self.not_checked(f"older tasks of {node}", why, next_step, node)]

    async def _read_successes(self, node: str) -> None:
        # A failure stands unless it is seen to have been made good.
        with suppress(ProxmoxError):
            since = min(task.starttime or 0 for task in self._failures())
            tasks = await self.api.nodes(node).tasks.get(
                statusfilter="ok,warning", since=since, limit=MOST_TASKS
            )
            self._succeeded[node] = list(filter(_went_well, tasks))
            self._jobs.update(await self._backup_jobs(node))

    async def _backup_jobs(self, node: str) -> dict[str | None, str]:
        """The latest runs' command lines. One job's success does not mend another's failure."""
        bad, good = (
            sorted(filter(is_backup_job, tasks[node]), key=_ended)[-_MOST_JOB_LOGS:]
            for tasks in (self._failed, self._succeeded)
        )
        jobs: dict[str | None, str] = {}
        for task in (*bad, *good) if bad and good else ():
            for line in await self.api.nodes(node).tasks(task.upid or "").log.get(limit=5):
                if words := (line.t or "").partition("starting new backup job:")[2].split():
                    jobs[task.upid] = " ".join(sorted(words))  # Its options come in any order.
        return jobs

    def _not_made_good(self) -> Iterator[Finding]:
        """One for each kind of task and subject, newest first."""
        last_success: dict[tuple[object, object], int] = defaultdict(int)
        for node, tasks in self._succeeded.items():
            for task in tasks:
                aim = self._aim(node, task)
                last_success[aim] = max(last_success[aim], _order(task))

        for node, tasks in self._failed.items():
            groups: dict[tuple[object, ...], list[models.NodeTask]] = defaultdict(list)
            for task in sorted(tasks, key=_order, reverse=True):
                subject, kind = self._aim(node, task)
                mended = max(last_success[subject, k] for k in (kind, "qmdestroy", "vzdestroy"))
                if mended <= _order(task) and not self._has_its_state(task):
                    groups[subject, kind, task.type].append(task)
            for group in groups.values():
                yield self._failure(node, group)

    def _aim(self, node: str, task: models.NodeTask) -> tuple[object, object]:
        if is_backup_job(task):
            return node, ("job", self._jobs.get(task.upid, "unread" if _went_well(task) else ""))
        kind = "stop" if task.type in _STOPS else task.type
        return vmid_of(task) or (node, task.id or ""), kind

    def _has_its_state(self, task: models.NodeTask) -> bool:
        guest = self.survey.by_vmid.get(vmid_of(task) or 0)
        wanted = "running" if task.type in _STARTS else "stopped" if task.type in _STOPS else None
        return guest is not None and guest.status == wanted

    def _failure(self, node: str, newest_first: Sequence[models.NodeTask]) -> Finding:
        last = newest_first[0]
        guest = self.survey.by_vmid.get(vmid_of(last) or 0)
        what = "backup task" if last.type == "vzdump" else f"task {last.type or ''}"
        what += f" for {guest or quoted(last.id)}" if last.id else ""
        times = f"{len(newest_first)} times, last " if len(newest_first) > 1 else ""
        return self.finding(
            "warning",
            f"{what} failed on {node} {times}{span(self.survey.now - _ended(last))} ago: "
            f"{quoted(last.status or 'no status')}",
            f"Read the log of the task {last.upid}.",
            # The cause is at the end, and by default only the first 50 lines come.
            NextAction("node_tasks_log_get", {"node": node, "upid": last.upid, "limit": 0}),
            node=node,
            guest=guest,
        )


def _ended(task: models.NodeTask) -> int:
    return task.endtime or task.starttime or 0


def _went_well(task: models.NodeTask) -> bool:
    return re.fullmatch(r"OK|WARNINGS: \d+", task.status or "") is not None


def _order(task: models.NodeTask) -> int:
    """When it ended and, within a second, which process came first."""
    return (_ended(task) << 32) + (task.pid or 0)
