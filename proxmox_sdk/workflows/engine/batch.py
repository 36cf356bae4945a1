"""Joins the plans of many guests into one, and runs them a few at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from proxmox_sdk.core.deadlines import current_deadline, seconds_left
from proxmox_sdk.core.errors import (
    DeadlineError,
    InvalidRequestError,
    NotFoundError,
    ProxmoxError,
    may_yet_happen,
)
from proxmox_sdk.core.process.async_primitives import map_bounded, notify
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import (
    BulkResult,
    GuestOutcome,
    JobProgress,
    JobResult,
    RunOptions,
)
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import BulkJobError, blocked
from proxmox_sdk.workflows.phrases import Deed


class AsyncPartPlanning(Protocol):
    async def __call__(self, guest: AsyncTracker, /) -> AsyncPlan[JobResult]: ...


class AsyncReview(Protocol):
    async def __call__(self, outcomes: Sequence[GuestOutcome], /) -> list[str]: ...


@dataclass
class AsyncBatch:
    """The guests of a bulk job.

    Attributes:
        followers: Parts that wait for the others, since those should do their work for them.
        doubts: Why the job cannot be ok, even if no guest fails.
        review: Looks at the cluster afterwards, for more such reasons.
    """

    concurrency: int
    check: bool
    parts: list[AsyncPlan[JobResult]] = field(default_factory=list)
    followers: list[AsyncPlan[JobResult]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    skipped: list[GuestOutcome] = field(default_factory=list)
    review: AsyncReview | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.concurrency, int) or self.concurrency < 1:
            raise InvalidRequestError(f"concurrency is at least 1, not {self.concurrency!r}")

    def skip(self, guest: GuestInfo, why: str) -> None:
        self.skipped.append(GuestOutcome(guest, "skipped", f"{guest} {why}, and is left as it is"))

    def join(self, draft: AsyncDraft) -> AsyncCarryOut[BulkResult]:
        """Put the guests' plans into the draft."""
        draft.warnings += [*self.doubts, *(each.summary for each in self.skipped)]
        # A guest's own warnings and blockers come back in its outcome.
        general = tuple(draft.warnings)
        draft.parts, draft.is_doubtful = [*self.parts, *self.followers], bool(self.doubts)
        for part in draft.parts:
            draft.steps += () if part.blockers else part.steps
            draft.warnings += [
                f"cannot {part.summary}: {each}" for each in part.blockers
            ] or part.warnings

        async def carry_out(draft: AsyncDraft, options: RunOptions) -> BulkResult:
            result = await AsyncBulkRun(self, str(draft.summary), general, options).run()
            if self.check and not result.ok:
                raise BulkJobError(result.summary, result=result)
            return result

        return carry_out


async def plan_part(tracker: AsyncTracker, planning: AsyncPartPlanning) -> AsyncPlan[JobResult]:
    """One guest's plan. What keeps the guest from being read is a blocker of that plan alone."""
    plan = await _planned(tracker, planning)
    if (limit := current_deadline()) and limit.until_cutoff == 0:
        raise DeadlineError(
            "the time ran out while the job was planned", advice="Nothing was changed."
        )
    return plan


async def _planned(tracker: AsyncTracker, planning: AsyncPartPlanning) -> AsyncPlan[JobResult]:
    api, guest = tracker.api, tracker.info
    try:
        return await planning(tracker)
    except ProxmoxError as error:
        # What was wrong with the job's own arguments is wrong for every guest.
        if isinstance(error, InvalidRequestError) and error.status is None:
            raise
        draft = AsyncDraft(api, Deed("read", "read") + f" {guest} on {guest.node}", guest)
        draft.block("missing" if isinstance(error, NotFoundError) else "state", str(error))
        return AsyncPlan(draft)


class AsyncBulkRun:
    """Holds a true outcome for each guest at every moment, since the job can be cut short."""

    def __init__(
        self, batch: AsyncBatch, summary: str, warnings: tuple[str, ...], options: RunOptions
    ) -> None:
        self._batch, self._summary, self._warnings = batch, summary, warnings
        self._on_progress = options.get("on_progress")
        self._stopped = False
        self._outcomes = {each.guest.vmid: each for each in batch.skipped}
        for part in (*batch.parts, *batch.followers):
            if part.blockers:
                self._note(_failure(part, blocked(part.summary, part.blockers)))
            else:
                self._note(_not_reached(part))

    async def run(self) -> BulkResult:
        batch = self._batch
        try:
            await map_bounded(self._take, batch.parts, batch.concurrency)
            await map_bounded(self._follow, batch.followers, batch.concurrency)
            found = await batch.review(self._sorted()) if batch.review else []
            return self._result([*batch.doubts, *found])
        except BaseException as interruption:
            self._stopped = True
            for part in (*batch.parts, *batch.followers):
                was_begun = self._outcomes[_guest(part).vmid].outcome == "unknown"
                if was_begun and part.account.is_untouched:
                    self._note(_not_reached(part))
            account = self._result(["it was cut short"])
            vars(interruption)["bulk_result"] = account
            interruption.add_note("\n".join([account.summary, *account.lines()]))
            raise

    async def _take(self, part: AsyncPlan[JobResult]) -> None:
        if self._stopped:
            return
        guest = _guest(part)
        if seconds_left() == 0 and part.steps and not part.blockers:
            late = f"the time ran out before the turn to {part.summary}"
            self._note(GuestOutcome(guest, "failed", late))
            return

        async def tell(progress: JobProgress) -> None:
            await notify(self._on_progress, replace(progress, guest=guest))

        if part.steps and not part.blockers:
            self._note(GuestOutcome(guest, "unknown", f"under way: {part.summary}"))
        try:
            result = await part.run(on_progress=tell if self._on_progress else None)
        except ProxmoxError as error:
            self._note(_failure(part, error))
        except BaseException:
            self._stopped = True
            raise
        else:
            self._note(
                GuestOutcome(
                    result.guest or guest,
                    "changed" if result.changed else "unchanged",
                    result.summary,
                    result,
                )
            )

    async def _follow(self, part: AsyncPlan[JobResult]) -> None:
        await self._take(part)
        outcome = self._outcomes[_guest(part).vmid]
        if outcome.outcome == "unchanged" and part.steps:
            self._note(replace(outcome, outcome="changed", summary=part._draft.summary.did))

    def _note(self, outcome: GuestOutcome) -> None:
        self._outcomes[outcome.guest.vmid] = outcome

    def _sorted(self) -> tuple[GuestOutcome, ...]:
        return tuple(each for _, each in sorted(self._outcomes.copy().items()))

    def _result(self, doubts: list[str]) -> BulkResult:
        outcomes = self._sorted()
        counts = Counter(each.outcome.replace("_", " ") for each in outcomes)
        tally = ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items()))
        summary = "; ".join([f"{self._summary}: {tally or 'nothing to do'}", *doubts])
        ok = not doubts and counts.keys() <= {"changed", "unchanged", "skipped"}
        own = (warning for each in outcomes if each.result for warning in _warnings_of(each))
        results = [each.result for each in outcomes if each.result]
        return BulkResult(
            summary=summary,
            changed="changed" in counts,
            ok=ok,
            steps=tuple(step for each in results for step in each.steps),
            tasks=tuple(task for each in results for task in each.tasks),
            warnings=tuple(dict.fromkeys([*self._warnings, *own])),
            outcomes=outcomes,
        )


def _guest(part: AsyncPlan[JobResult]) -> GuestInfo:
    assert part.guest is not None
    return part.guest


def _not_reached(part: AsyncPlan[JobResult]) -> GuestOutcome:
    return GuestOutcome(_guest(part), "not_reached", f"did not {part.summary}")


def _failure(part: AsyncPlan[JobResult], error: ProxmoxError) -> GuestOutcome:
    return GuestOutcome(
        _guest(part), "unknown" if may_yet_happen(error) else "failed", str(error), error=error
    )


def _warnings_of(outcome: GuestOutcome) -> list[str]:
    guest, warnings = str(outcome.guest), outcome.result.warnings if outcome.result else ()
    return [each if guest in each else f"{guest}: {each}" for each in warnings]
