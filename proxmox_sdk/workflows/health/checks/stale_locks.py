"""Finds guests that are locked though no running task accounts for it.

Needs VM.Audit on /vms, and Sys.Audit on /nodes to see the tasks of other users.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import (
    ProxmoxError,
)
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE, guest_api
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

if TYPE_CHECKING:
    from proxmox_sdk import models

_MOST_READ_AGAIN = 10


class AsyncStaleLocks(AsyncHealthCheck):
    name = "lock"
    rank = 110
    subject = "running tasks"

    async def find(self) -> Iterable[Finding]:
        # A hibernated VM carries the lock "suspended" for as long as it sleeps.
        locked = [guest for guest in self.survey.guests if guest.lock and guest.lock != "suspended"]
        if not locked:
            return []
        self._running: dict[str, list[models.NodeTask]] = {}
        # A migration's task stays on the node that the guest has just left.
        await map_bounded(self._read_tasks, self.survey.worth_asking, READS_AT_ONCE)
        busy = set(self._accounted_for())
        stale = [each for each in locked if busy.isdisjoint({each.vmid, (each.node, each.lock)})]
        ended = await map_bounded(self._has_ended, stale[:_MOST_READ_AGAIN], READS_AT_ONCE)
        return [self._stale(guest) for guest, is_over in zip_longest(stale, ended) if not is_over]

    async def _read_tasks(self, node: str) -> None:
        # The lock is then reported, with no claim about its task.
        with suppress(ProxmoxError):
            tasks = self.api.nodes(node).tasks
            self._running[node] = await tasks.get(source="active", limit=MOST_TASKS)

    def _accounted_for(self) -> Iterator[object]:
        """A guest's id or, for a task that does not name its guest, a node and a kind of lock."""
        for node, tasks in self._running.items():
            for task in tasks:
                if task.status not in (None, "RUNNING") or is_console(task):
                    continue
                yield (node, "backup") if is_backup_job(task) else vmid_of(task)
                # A clone's task is named after its source, and locks the copy too.
                if task.type in ("qmclone", "vzclone"):
                    yield from ((node, "clone"), (node, "create"))

    async def _has_ended(self, guest: GuestInfo) -> bool:
        """A task that ended after the listing was read has taken its lock with it."""
        if guest.node in self._running:
            with suppress(ProxmoxError):
                return not (await guest_api(self.api, guest).config.get()).lock
        return False

    def _stale(self, guest: GuestInfo) -> Finding:
        message = f"{guest} on {guest.node} is locked ({guest.lock})"
        if guest.lock == "mounted":
            next_step = f"When its files are no longer needed there, `pct unmount {guest.vmid}`."
            return self.finding("warning", message, next_step, guest=guest)
        is_sure = guest.node in self._running and self.survey.audits(guest.node)
        unlock = f"`{'qm' if guest.kind == 'vm' else 'pct'} unlock {guest.vmid}` on {guest.node}"
        opening = (
            "No task is working on it. Read"
            if is_sure
            else "Wait if a task is working on it. Else read"
        )
        next_step = f"{opening} its last task's log, then {unlock}. Its details list its tasks."
        look = NextAction("guest.details", {"guest": guest.vmid})
        return self.finding("warning", message, next_step, look, guest=guest)
