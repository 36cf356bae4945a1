# Generated from proxmox_sdk/workflows/_async/runner.py by `python -m codegen generate`. Do not edit.
"""Takes the steps of a plan, and says how far it got."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Protocol

from proxmox_sdk.core import sync_primitives
from proxmox_sdk.core._sync.task import Task
from proxmox_sdk.core.errors import OutcomeUnknownError, ProxmoxError, TaskError, TaskFailedError
from proxmox_sdk.core.task_state import Patience, TaskProgress, may_pass
from proxmox_sdk.core.upid import Upid
from proxmox_sdk.workflows._sync.draft import Action, Draft, describe
from proxmox_sdk.workflows.errors import IncompleteJobError
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.results import JobProgress, JobResult, RunOptions
from proxmox_sdk.workflows.steps import Step
from proxmox_sdk.workflows.wording import in_the_past

# Seconds for an effect that follows its task. HA acts in rounds of ten, and may queue.
PATIENCE = 300.0


class Check(Protocol):
    def __call__(self) -> bool: ...


class Runner:
    """One run of a draft. `task` is that of the step under way, if it started one."""

    def __init__(self, draft: Draft, options: RunOptions) -> None:
        self.result = JobResult(draft.summary, False, draft.guest, warnings=tuple(draft.warnings))
        self.task: Upid | None = None
        self._draft = draft
        self._on_progress = options.get("on_progress")
        timeout = options.get("timeout")
        self._deadline = None if timeout is None else monotonic() + timeout
        self._done: list[Step] = []
        self._current: Step | None = None
        self._accepted = False

    @property
    def queued_by_ha(self) -> bool:
        """Whether the step's task only filed a request with the HA manager."""
        return self.task is not None and self.task.type.startswith("ha")

    def run(self) -> JobResult:
        try:
            for action in self._draft.actions:
                self._take(action)
            if self._draft.finish:
                self._draft.finish(self)
        except ProxmoxError as error:
            told = self._explained(error)
            if told is error:
                raise
            raise told from error
        except BaseException as interruption:
            if self._done or self._current:
                interruption.add_note(self._account())
            raise
        return self._report()

    def perform(self, action: Action) -> None:
        """Send the step and wait for its task. A retry of a refused step calls this again."""
        self.task, self._accepted = None, False
        self._current = describe(self._draft.api, action)
        self._tell()
        task = action.send(self._draft.api)
        self._accepted = True
        if isinstance(task, Task) and task.upid:
            self.task = Upid.parse(task.upid)
            self.result = replace(self.result, tasks=(*self.result.tasks, task.upid))
            self._tell()
            ended = task.wait(self._left(), self._tell if self._on_progress else None)
            self.warn(*ended.warnings)

    def warn(self, *warnings: str) -> None:
        self.result = replace(self.result, warnings=self.result.warnings + warnings)

    def poll(self, check: Check, patience: float = PATIENCE) -> bool:
        """Whether `check` comes true within the job's timeout or, without one, `patience`."""
        left = self._left()
        pace = Patience(left if left is not None or patience == math.inf else patience)
        while not check():
            pace.heard()
            pause = pace.next_pause()
            if pause is None:
                return False
            sync_primitives.sleep(pause)
        return True

    def until(
        self, goal: str, reached: Callable[[GuestInfo], bool], patience: float = PATIENCE
    ) -> GuestInfo:
        """Watch the guest until it has `reached` what the step was for."""
        tracker = self._draft.tracker
        assert tracker is not None
        heard = monotonic()

        def check() -> bool:
            nonlocal heard
            try:
                guest = (tracker.look()).info
            except ProxmoxError as error:
                if may_pass(error) and monotonic() - heard < PATIENCE:
                    return False
                raise
            heard = monotonic()
            if self.queued_by_ha and guest.ha_state == "error":
                raise TaskFailedError(f"HA has given up on {guest}, which is in its error state")
            return reached(guest)

        self._tell(TaskProgress((f"waiting for {tracker.info} to {goal}",)))
        if not self.poll(check, patience):
            raise OutcomeUnknownError(
                f"the wait is over, and {tracker.info} has yet to {goal}",
                advice="The request stands and may still take effect: check before repeating it.",
            )
        return tracker.info

    def _take(self, action: Action) -> None:
        if self._done and self._left() == 0:
            raise ProxmoxError("the job's timeout has passed")
        (action.perform or Runner.perform)(self, action)
        if self._draft.tracker:
            self._draft.tracker.trust_next_look()
        if action.settle:
            action.settle(self)
        assert self._current is not None
        self._done.append(self._current)
        self._current, self._accepted = None, False

    def _report(self) -> JobResult:
        draft = self._draft
        # The change has been made, so trouble with reading it back must not look like a failure.
        try:
            if self._done:
                self._look()
            if draft.report:
                draft.report(self)
        except ProxmoxError as error:
            self.warn(f"the outcome could not be read back: {error}")
        if not self._done:
            return self.result
        guest = draft.tracker.info if draft.tracker else None
        new_id = f"; its id is {guest.vmid}" if guest and draft.steps[0].free_id else ""
        return replace(
            self.result,
            summary=in_the_past(draft.summary) + new_id,
            changed=True,
            guest=guest,
            steps=tuple(self._done),
            changes=tuple(draft.changes),
        )

    def _look(self) -> None:
        tracker = self._draft.tracker
        if tracker and not tracker.deleted:
            try:
                tracker.look()
            except ProxmoxError:
                # What was seen before the change is no longer known to hold.
                tracker.info = replace(tracker.info, status="unknown")
                raise

    def _explained(self, error: ProxmoxError) -> ProxmoxError:
        if self._accepted and not isinstance(error, TaskError | OutcomeUnknownError):
            # As it is, the error would claim that the step did not run.
            error = OutcomeUnknownError(
                f"the request was accepted, but cannot be followed: {error}"
            )
        tracker = self._draft.tracker
        if not self._done:
            undecided = isinstance(error, OutcomeUnknownError) or (
                self._accepted and not isinstance(error, TaskFailedError)
            )
            notes = [error.advice, self._account() if self._not_run() else None]
            if undecided and tracker and self._draft.creates:
                notes.append(f"{tracker.info} may yet appear on {tracker.info.node}.")
            error.advice = "\n".join(filter(None, notes)) or None
            return error
        now = ""
        if tracker:
            now = f"\nLast seen: {tracker.info} on {tracker.info.node}."
            with suppress(ProxmoxError):
                self._look()
                now = f"\nNow: {tracker.info} is {tracker.info.status} on {tracker.info.node}."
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

    def _left(self) -> float | None:
        return None if self._deadline is None else max(self._deadline - monotonic(), 0)

    def _tell(self, progress: TaskProgress | None = None) -> None:
        if self._on_progress and self._current:
            update = JobProgress(
                step=self._current.summary,
                number=len(self._done) + 1,
                total=len(self._draft.steps),
                upid=self.task.text if self.task else None,
                message=progress.lines[-1] if progress else None,
                percent=progress.percent if progress else None,
            )
            sync_primitives.notify(self._on_progress, update)
