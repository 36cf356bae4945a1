"""The health checks that read the nodes' tasks."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE, guest_api
from proxmox_sdk.workflows.health import task_rules as rules
from proxmox_sdk.workflows.health.findings import Finding, grant_auditor, not_checked
from proxmox_sdk.workflows.health.service_checks import on_each
from proxmox_sdk.workflows.health.survey import Survey
from proxmox_sdk.workflows.phrases import DAY, some

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import NodeTask

_MOST_TASKS = 1000
_MOST_JOB_LOGS = 5
_MOST_LOCKS_READ = 10
# The server filters tasks by their start, and one that failed today may have begun days ago.
_LONGEST_TASK = 7 * DAY


async def stale_locks(api: AsyncApi, survey: Survey) -> list[Finding]:
    if not rules.locked_guests(survey):
        return []
    running: dict[str, list[NodeTask]] = {}

    async def read(node: str) -> Iterable[Finding]:
        # The lock is then reported, with no claim about its task.
        with suppress(ProxmoxError):
            running[node] = await api.nodes(node).tasks.get(source="active", limit=_MOST_TASKS)
        return []

    # A migration's task stays on the node that the guest has just left.
    await on_each(survey.worth_asking, "lock", "running tasks", read)
    found = list(rules.lock_findings(running, survey))

    async def has_ended(finding: Finding) -> bool:
        """A task that ended after the listing was read has taken its lock with it."""
        guest = survey.by_vmid[finding.vmid or 0]
        with suppress(ProxmoxError):
            return guest.node in running and not (await guest_api(api, guest).config.get()).lock
        return False

    ended = await map_bounded(has_ended, found[:_MOST_LOCKS_READ], READS_AT_ONCE)
    return [each for each, is_over in zip_longest(found, ended) if not is_over]


async def failed_tasks(api: AsyncApi, survey: Survey, backup_seconds: float) -> list[Finding]:
    nodes, oldest = survey.worth_asking, survey.now - backup_seconds
    failed: dict[str, list[NodeTask]] = {node: [] for node in nodes}
    succeeded: dict[str, list[NodeTask]] = {}
    jobs: dict[str | None, str] = {}

    async def read_failures(node: str) -> Iterable[Finding]:
        since = max(int(oldest - _LONGEST_TASK), 0)
        tasks = await api.nodes(node).tasks.get(
            statusfilter="error,unknown", since=since, limit=_MOST_TASKS
        )
        failed[node] = rules.recent_failures(tasks, survey.now, backup_seconds)
        if len(tasks) < _MOST_TASKS or min(map(rules.ended, tasks)) <= oldest:
            return []
        why = f"only the latest {_MOST_TASKS} failures were read"
        next_step = f"Run `pvenode task list --errors` on {node}."
        return [not_checked("task", f"older tasks of {node}", why, next_step, node)]

    found = await on_each(nodes, "task", "tasks", read_failures)
    failures = [task for tasks in failed.values() for task in tasks]

    async def read_successes(node: str) -> Iterable[Finding]:
        # A failure stands unless it is seen to have been made good.
        with suppress(ProxmoxError):
            since = min(task.starttime or 0 for task in failures)
            succeeded[node] = await api.nodes(node).tasks.get(
                statusfilter="ok,warning", since=since, limit=_MOST_TASKS
            )
            jobs.update(await _backup_jobs(api, node, failed[node], succeeded[node]))
        return []

    # A guest may have moved since its task failed.
    vmids = set(map(rules.vmid_of, failures))
    homes = {guest.node for guest in survey.guests if guest.vmid in vmids}
    involved = [node for node in nodes if failed[node] or node in homes]
    await on_each(involved, "task", "tasks", read_successes)
    found += rules.failure_findings(failed, succeeded, jobs, survey)
    # Without this privilege the list holds only the user's own tasks.
    if blind := [node for node in nodes if not survey.audits(node)]:
        what = f"other users' tasks and scheduled backups on {some(blind)}"
        why = survey.lacking("Sys.Audit", some([f"/nodes/{node}" for node in blind]))
        found.append(not_checked("task", what, why, grant_auditor("/nodes")))
    return found


async def _backup_jobs(
    api: AsyncApi, node: str, failed: list[NodeTask], succeeded: list[NodeTask]
) -> dict[str | None, str]:
    """The command line of the latest runs. One job's success does not mend another's failure."""
    bad, good = (
        sorted(filter(rules.is_backup_job, tasks), key=rules.ended)[-_MOST_JOB_LOGS:]
        for tasks in (failed, list(filter(rules.went_well, succeeded)))
    )
    jobs: dict[str | None, str] = {}
    for task in (*bad, *good) if bad and good else ():
        for line in await api.nodes(node).tasks(task.upid or "").log.get(limit=5):
            if words := (line.t or "").partition("starting new backup job:")[2].split():
                jobs[task.upid] = " ".join(sorted(words))  # Its options come in any order.
    return jobs
