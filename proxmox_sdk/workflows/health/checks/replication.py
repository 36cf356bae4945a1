"""Finds replication jobs that fail, hang or have stopped running. Needs VM.Audit on /vms."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.phrases import DAY, quoted, span

if TYPE_CHECKING:
    from proxmox_sdk import models

# The scheduler looks each minute.
_LATE = 30 * 60


class AsyncReplication(AsyncHealthCheck):
    name = "replication"
    rank = 90
    subject = "replication"

    async def find(self) -> Iterable[Finding]:
        survey = self.survey
        replicated = {job.guest for job in await self.api.cluster.replication.get()}
        sources = {guest.node for guest in survey.guests if guest.vmid in replicated}
        return await self.on_each([n for n in survey.worth_asking if n in sources], self._read)

    async def _read(self, node: str) -> Iterable[Finding]:
        return self._judge(node, await self.api.nodes(node).replication.get())

    def _judge(self, node: str, jobs: Sequence[models.ReplicationStatus]) -> Iterator[Finding]:
        now = self.survey.now
        # A node runs its jobs one at a time, so the others are late with good reason.
        is_busy = any(job.pid for job in jobs)
        for job in jobs:
            if job.disable:
                continue
            due = None if is_busy or job.remove_job else job.next_sync
            said = ""
            action = NextAction("node_replication_log_get", {"node": node, "id": job.id})
            if job.fail_count or job.error:
                state, said = "is failing", f": {quoted(job.error or 'no reason given')}"
                next_step = (
                    f"Fix the cause, then `pvesr schedule-now {job.id}`. Read the job's log."
                )
            elif job.pid and job.last_try and now - job.last_try > DAY:
                state = f"has been running for {span(now - job.last_try)}"
                next_step = "The node's other jobs wait for it. See in its log whether it moves on."
            elif due and now - due > _LATE:
                state = "has stopped running" if job.last_try or job.last_sync else "has yet to run"
                next_step = f"Check that pvescheduler runs on {node}."
                scheduler = {"node": node, "service": "pvescheduler"}
                action = NextAction("node_services_state_get", scheduler)
            else:
                continue
            guest = self.survey.by_vmid.get(job.guest or 0, f"guest {job.guest}")
            synced = f"{span(now - job.last_sync)} ago" if job.last_sync else "never"
            message = (
                f"replication of {guest} from {node} to {job.target} {state} "
                f"(last success: {synced}){said}"
            )
            # The guest may be one that this user cannot see.
            found = self.finding("warning", message, next_step, action, node=node)
            yield replace(found, vmid=job.guest)
