"""Keeps a change going when its tool has to answer before it ends."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from mcp_adapter.error_results import failure
from mcp_adapter.errors import Refusal
from mcp_adapter.results import Result

if TYPE_CHECKING:
    from mcp_adapter.invocation import Invocation

_KEPT_ENDED = 100


class Job:
    """A change under way. Stopping at the wait limit would leave a clone without its settings.

    Attributes:
        steps_left: What it has yet to send.
        is_detached: Whether its call has ended before it.
    """

    def __init__(self, call: Invocation, work: Callable[[Job], Awaitable[Result]]) -> None:
        self.call = call
        self.steps_left: list[str] = []
        self._listeners: list[Invocation] = []
        self._has_task = asyncio.Event()
        self.is_detached = False
        self.running = asyncio.create_task(self._run(work))

    async def report(self, message: str | None = None) -> None:
        if self.call.gate.tasks:
            self._has_task.set()
        for listener in list(self._listeners) if message else ():
            try:
                await listener.caller.report(message or "")
            except Exception as error:  # A client that has gone must not stop a change halfway.
                logging.getLogger(__package__).debug("Progress was not delivered: %r", error)

    async def wait(self, listener: Invocation) -> Result:
        self._listeners.append(listener)
        try:
            await self._has_task.wait()
            await asyncio.wait([self.running], timeout=listener.seconds_left())
        finally:
            self._listeners.remove(listener)
        if self.running.done():
            return self.running.result()
        steps_left = [] if self.call.gate.is_cancelled else self.steps_left
        result = still_running(listener, self.call.gate.tasks[-1], steps_left)
        return Result(self.call.known | result.body, outcome=result.outcome)

    async def _run(self, work: Callable[[Job], Awaitable[Result]]) -> Result:
        result = Result({}, outcome="unknown")
        try:
            result = await work(self)
        except Exception as error:
            result = failure(error, self.call.gate, self.call.known)
        finally:
            self._has_task.set()
            if self.is_detached:
                self.call.record(result)
        return result


class Jobs:
    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def refuse_repeat(self, call: Invocation) -> None:
        """A client that has given up waiting, or a model that ignores advice, calls again."""
        for job in self._jobs:
            if not job.running.done() and job.call.subject == call.subject:
                task = "".join(f", as task {upid}" for upid in job.call.gate.tasks[-1:])
                raise Refusal(
                    f"Nothing was sent: the same call is still being carried out{task}. "
                    "Wait until it has ended, and check what it did."
                )

    async def run(self, call: Invocation, work: Callable[[Job], Awaitable[Result]]) -> Result:
        job = Job(call, work)
        for old in [each for each in self._jobs if each.running.done()][:-_KEPT_ENDED]:
            self._jobs.remove(old)
        self._jobs.append(job)
        try:
            return await job.wait(call)
        except asyncio.CancelledError:
            # What has been sent is followed to its end, for the audit log and against a repeat.
            call.gate.is_cancelled = True
            raise
        finally:
            job.is_detached = not job.running.done()
            if not job.is_detached and job in self._jobs:
                self._jobs.remove(job)

    def find(self, call: Invocation, upid: str) -> Job | None:
        alike = (job for job in self._jobs if job.call.cluster is call.cluster)
        return next((job for job in alike if upid in job.call.gate.tasks), None)

    async def aclose(self) -> None:
        for job in self._jobs:
            job.running.cancel()
        await asyncio.gather(*(job.running for job in self._jobs), return_exceptions=True)


def still_running(call: Invocation, upid: str, steps_left: list[str]) -> Result:
    service = call.service
    summary = f"Still running after {service.wait_limit:g} seconds. Do not repeat the call."
    if "wait_task" in service.tools:
        summary += " Pass the task's upid to wait_task."
    elif "proxmox-api" in service.tools:
        summary += " Read /nodes/{node}/tasks/{upid}/status with proxmox-api."
    if steps_left:
        fate = "will follow while this server runs" if service.is_serving else "will NOT be run"
        summary += f" These steps {fate}: {'; '.join(steps_left)}."
    task = {"upid": upid, "status": "running"}
    return Result({"done": False, "summary": summary, "task": task}, outcome="running")
