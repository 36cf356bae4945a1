"""Takes the steps of a plan, and says how far it got."""

from __future__ import annotations

import math
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import replace
from time import monotonic
from typing import Protocol

from proxmox_sdk.core.deadlines import deadline, seconds_left
from proxmox_sdk.core.errors import (
    DeadlineError,
    OutcomeUnknownError,
    ProxmoxError,
    TaskError,
    TaskFailedError,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.tasks.states import Patience, TaskProgress, may_pass
from proxmox_sdk.core.tasks.task import AsyncTask
from proxmox_sdk.core.tasks.upid import Upid
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft, describe
from proxmox_sdk.workflows.engine.journal import current_journal, taking
from proxmox_sdk.workflows.engine.results import JobProgress, JobResult, RunOptions
from proxmox_sdk.workflows.engine.steps import Step
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import IncompleteJobError

# Seconds for an effect that follows its task. HA acts in rounds of ten, and may queue.
PATIENCE = 300.0
# Seconds that an error is held back to learn what the job has left.
_LAST_LOOK = 10.0
# A daemon says this when another task ends just as it starts one, as happens in bulk jobs. The new
# task is killed while it waits for the word to begin (pve-common RESTEnvironment.pm fork_worker).
_NO_WORKER = "got no worker upid"
_ONLY_CHECKS_FIRST = re.compile(r"(qemu|lxc)_(status_\w+|snapshot|migrate)_post|node_vzdump_post")


class AsyncCheck(Protocol):
    async def __call__(self) -> bool: ...


class AsyncRunner:
    """One run of a draft.

    `task` is that of the step under way, if it started one, and `expected` the status that the
    step should leave the guest in.
    """

    def __init__(self, draft: AsyncDraft, options: RunOptions) -> None:
        self.result = JobResult(
            summary=str(draft.summary), guest=draft.guest, warnings=tuple(draft.warnings)
        )
        self.task: Upid | None = None
        self.expected: str | None = None
        self._draft = draft
        self._on_progress = options.get("on_progress")
        self._journal = current_journal()
        self._done: list[Step] = []
        self._current: Step | None = None
        self._accepted = False
        self._seen = False

    @property
    def tracker(self) -> AsyncTracker:
        assert self._draft.tracker is not None
        return self._draft.tracker

    @property
    def queued_by_ha(self) -> bool:
        """Whether the step's task only filed a request with the HA manager."""
        return self.task is not None and self.task.type.startswith("ha")

    async def run(self) -> JobResult:
        try:
            for action in self._draft.actions:
                await self._take(action)
            if self._draft.finish:
                await self._draft.finish(self)
        except ProxmoxError as error:
            with deadline(_LAST_LOOK):
                told = await self._explained(error)
            if told is error:
                raise
            raise told from error
        return await self._report()

    async def perform(self, action: AsyncAction) -> None:
        """Send the step and wait for its task. A retry of a refused step calls this again."""
        self.task, self._accepted = None, False
        self._current = await describe(self._draft.api, action)
        await self._tell()
        task = await self._send(action, self._current)
        self._accepted = True
        if not (isinstance(task, AsyncTask) and task.upid):
            self._journal.accepted(None)
            return
        self.task = Upid.parse(task.upid)
        self.result = replace(self.result, tasks=(*self.result.tasks, task.upid))
        self._journal.accepted(task.upid)
        await self._tell()
        try:
            ended = await task.wait(None, self._tell if self._on_progress else None)
        except TaskFailedError as error:
            # Whatever goes wrong before another try, this one is known to be over.
            self._accepted = False
            self._journal.stopped(error)
            raise
        self.warn(*ended.warnings)

    def warn(self, *warnings: str) -> None:
        self.result = replace(self.result, warnings=self.result.warnings + warnings)

    async def tell_sent(self, sent: int, total: int) -> None:
        """For an upload's `on_progress`."""
        line = f"sent {sent / 2**20:.0f} of {total / 2**20:.0f} MiB"
        await self._tell(TaskProgress((line,), percent=100 * sent / total))

    async def look(self) -> GuestInfo:
        """The guest as it is now. A step may have changed what it is recognised by."""
        state = await self.tracker.look(adopt=not self._seen)
        self._seen = True
        return state.info

    async def poll(self, check: AsyncCheck, patience: float = PATIENCE) -> bool:
        """Whether `check` comes true within the job's timeout or, without one, `patience`."""
        left = seconds_left()
        pace = Patience(left if left is not None or patience == math.inf else patience)
        while not await check():
            pace.heard()
            pause = pace.next_pause()
            if pause is None:
                return False
            await async_primitives.sleep(pause)
        return True

    async def until(
        self, goal: str, reached: Callable[[GuestInfo], bool], patience: float = PATIENCE
    ) -> GuestInfo:
        """Watch the guest until it has `reached` what the step was for."""
        tracker = self.tracker
        heard = monotonic()

        async def check() -> bool:
            nonlocal heard
            try:
                guest = await self.look()
            except ProxmoxError as error:
                if may_pass(error) and monotonic() - heard < PATIENCE:
                    return False
                raise
            heard = monotonic()
            if self.queued_by_ha and guest.ha_state == "error":
                raise TaskFailedError(f"HA has given up on {guest}, which is in its error state")
            return reached(guest)

        await self._tell(TaskProgress((f"waiting for {tracker.info} to {goal}",)))
        if not await self.poll(check, patience):
            raise OutcomeUnknownError(
                f"the wait is over, and {tracker.info} has yet to {goal}",
                advice="The request stands and may still take effect: check before repeating it.",
            )
        return tracker.info

    async def _send(self, action: AsyncAction, step: Step, tries_left: int = 2) -> object:
        self._journal.sending(step)
        try:
            return await action.send(self._draft.api)
        except ProxmoxError as error:
            self._journal.stopped(error)
            never_began = error.status == 500 and error.message.startswith(_NO_WORKER)
            if not (tries_left and never_began and _ONLY_CHECKS_FIRST.fullmatch(step.operation)):
                raise
        return await self._send(action, step, tries_left - 1)

    async def _take(self, action: AsyncAction) -> None:
        if self._done and seconds_left() == 0:
            raise DeadlineError("the job's timeout has passed")
        self._seen, self.expected = False, None
        await (action.perform or AsyncRunner.perform)(self, action)
        if action.settle:
            await action.settle(self)
        assert self._current is not None
        self._done.append(self._current)
        self._current, self._accepted = None, False
        self._journal.done()

    async def _report(self) -> JobResult:
        draft = self._draft
        # The change has been made, so trouble with reading it back must not look like a failure.
        try:
            if self._done:
                await self._read_back()
            if draft.report:
                await draft.report(self)
        except ProxmoxError as error:
            self.warn(f"the outcome could not be read back: {error}")
        if not self._done:
            return self.result
        guest = draft.tracker.info if draft.tracker else None
        new_id = f"; its id is {guest.vmid}" if guest and draft.free_id else ""
        return replace(
            self.result,
            summary=draft.summary.did + new_id,
            changed=True,
            guest=guest,
            steps=tuple(self._done),
            changes=tuple(draft.changes),
        )

    async def _read_back(self) -> None:
        tracker = self._draft.tracker
        if not tracker or tracker.deleted:
            return
        guest = tracker.info if self._seen else await tracker.after_change()
        if self.expected not in (None, guest.status):
            self.warn(f"{guest} is {guest.status}, although its task ended well")

    async def _explained(self, error: ProxmoxError) -> ProxmoxError:
        if self._accepted and not isinstance(error, TaskError | OutcomeUnknownError):
            # As it is, the error would claim that the step did not run.
            task = f" as task {self.task}" if self.task else ""
            error = OutcomeUnknownError(
                f"the request was accepted{task}, but cannot be followed: {error}",
                advice="Its outcome is unknown: check before repeating it.",
            )
        if self._accepted:
            self._journal.stopped(error)
        tracker = self._draft.tracker
        # While its image is fetched there is no new guest, and its id may be another's.
        if all(step and step.operation.startswith("node_storage_") for step in self._begun()):
            tracker = None
        if not self._done:
            undecided = isinstance(error, OutcomeUnknownError) or (
                self._accepted and not isinstance(error, TaskFailedError)
            )
            notes = [error.advice, self._account() if self._not_run() else None]
            if undecided and tracker and self._draft.creates:
                notes.append(f"{tracker.info} may yet appear on {tracker.info.node}.")
            elif tracker and isinstance(error, TaskFailedError):
                # A failed task can leave a lock or half a guest, or take the guest with it.
                notes.append(await copy(tracker).whereabouts())
            error.advice = "\n".join(filter(None, notes)) or None
            return error
        now = f"\n{await tracker.whereabouts()}" if tracker else ""
        return IncompleteJobError(
            f"the job to {self._draft.summary} stopped halfway: {error}",
            cause=error,
            done=self._done,
            stopped_at=self._current,
            not_run=self._not_run(),
            tasks=self.result.tasks,
            guest=tracker.info if tracker else None,
            advice=f"{self._account()}{now} Nothing was undone.",
        )

    def _begun(self) -> list[Step | None]:
        """The steps that are done or under way, or else a None."""
        return [*self._done, *filter(None, [self._current])] or [None]

    def _not_run(self) -> list[Step]:
        return self._draft.steps[len(self._done) + (self._current is not None) :]

    def _account(self) -> str:
        parts = {
            "Done": self._done,
            "Stopped at": [self._current] if self._current else [],
            "Not run": self._not_run(),
        }
        return "\n".join(
            f"{label}: {'; '.join(map(str, steps))}." for label, steps in parts.items() if steps
        )

    async def _tell(self, progress: TaskProgress | None = None) -> None:
        if self._on_progress and self._current:
            update = JobProgress(
                step=self._current.summary,
                number=len(self._done) + 1,
                total=len(self._draft.steps),
                upid=self.task.text if self.task else None,
                message=progress.lines[-1] if progress else None,
                percent=progress.percent if progress else None,
            )
            await async_primitives.notify(self._on_progress, update)


async def take_steps(draft: AsyncDraft, options: RunOptions) -> JobResult:
    return await AsyncRunner(draft, options).run()


@asynccontextmanager
async def sole_step(draft: AsyncDraft, options: RunOptions) -> AsyncIterator[JobResult]:
    """For a job whose one step has no task. The block takes it, and gets the result of success."""
    progress = JobProgress(str(draft.summary), 1, 1)
    await async_primitives.notify(options.get("on_progress"), progress)
    with taking(draft.steps[0]):
        yield JobResult(
            summary=draft.summary.did,
            changed=True,
            guest=draft.guest,
            steps=tuple(draft.steps),
            warnings=tuple(draft.warnings),
        )
