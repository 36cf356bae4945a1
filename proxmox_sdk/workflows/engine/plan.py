"""A change that has been described and not yet made."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic, Protocol, TypeVar, Unpack

from proxmox_sdk.core.deadlines import deadline, seconds_left
from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.inverses import MadeChange, Reversal
from proxmox_sdk.workflows.engine.job_arguments import callback
from proxmox_sdk.workflows.engine.journal import JobAccount, Journal
from proxmox_sdk.workflows.engine.results import JobResult, RunOptions
from proxmox_sdk.workflows.engine.runner import take_steps
from proxmox_sdk.workflows.job_errors import BulkJobError, StalePlanError, blocked
from proxmox_sdk.workflows.plain_data import plain
from proxmox_sdk.workflows.undoing.left_state import as_left
from proxmox_sdk.workflows.undoing.undo_handle import AsyncUndo

R = TypeVar("R")

_UNCHANGED = "Nothing was changed."


class AsyncRedraft(Protocol):
    async def __call__(self) -> AsyncDraft: ...


class AsyncPlan(Generic[R]):
    """What a job would do, worked out by reads alone.

    `summary` says it in a line and `steps` lists the calls. `blockers` is what would stop it,
    `warnings` what is worth knowing first, and `changes` the old and new values of config keys,
    of which those in `pending` will wait for a reboot. A bulk job has one plan for each guest in
    `parts`. `guest_identity` tells `guest` from a later one with its id and name: a VM's UUID or a
    container's MAC addresses, if they can be read. `job` is the job's id in the catalogue, and
    `chooses_guests` whether it took its guests by a tag, pool or node and not by name.
    `reversible` says whether its result's `undo()` can take all of it back, and `why_irreversible`
    why not.
    """

    def __init__(self, draft: AsyncDraft, redraft: AsyncRedraft | None = None) -> None:
        parts = draft.parts
        self.job = draft.job
        self.summary = str(draft.summary)
        self.chooses_guests = draft.chooses_guests
        self.guest = draft.guest
        self.guest_identity = draft.guest_identity
        self.steps = tuple(draft.steps)
        self.blockers = tuple(draft.blockers)
        self.warnings = tuple(draft.warnings)
        self.changes = tuple(draft.changes)
        self.pending = tuple(draft.pending)
        self.parts = tuple(parts)
        self.reversal: Reversal = draft.reversal()
        self.reversible = not self.reversal.gaps
        self.why_irreversible = self.reversal.why_not
        self.undoes = draft.undoes
        self._made = MadeChange(self.summary, Reversal())
        self._left: Reversal | None = None
        self._draft = draft
        self._redraft = redraft
        self._unused = [True]
        own_steps = () if parts else self.steps
        account = JobAccount(self.summary, "planned", self.guest, draft.creates, not_run=own_steps)
        self._journal: Journal = Journal(account, [part._journal for part in parts])

    def __repr__(self) -> str:
        from proxmox_sdk.core.secrets.free_text import masked_text

        return f"<Plan: {masked_text(self.summary)}>"

    def _repr_html_(self) -> str:
        from proxmox_sdk.workflows.notebook_tables import plan_html

        return plan_html(self)

    @property
    def nothing_to_do(self) -> bool:
        """Whether things already are as the job would leave them."""
        is_blocked = self.blockers or any(part.blockers for part in self.parts)
        return not (self.steps or is_blocked or self._draft.is_doubtful)

    @property
    def account(self) -> JobAccount:
        """What has become of each step so far. It can be read while the plan runs."""
        return self._journal.account

    @property
    def made(self) -> MadeChange:
        """What it has changed so far, with what takes that back."""
        account, whose = self.account, f"the job to {self.summary}"
        if self.parts:
            reversal = Reversal.joined(part.made.reversal for part in self.parts)
        elif self._left is not None:
            reversal = self._left
        elif account.under_way:
            reversal = Reversal(gaps=(f"the outcome of {whose} is unknown",))
        elif account.done or account.tasks:
            reversal = Reversal(gaps=(f"{whose} stopped halfway",))
        else:
            reversal = Reversal()
        self._made.reversal = reversal
        return self._made

    def raise_if_blocked(self) -> None:
        """Raise what `run` would for `blockers`, if there are any."""
        if self.blockers:
            raise blocked(self.summary, self.blockers)

    def to_dict(self) -> dict[str, Any]:
        """The description, as JSON-ready data."""
        names = (
            "summary",
            "guest",
            "nothing_to_do",
            "steps",
            "blockers",
            "warnings",
            "changes",
            "pending",
            "parts",
            "reversible",
            "why_irreversible",
        )
        return {name: plain(getattr(self, name)) for name in names}

    async def run(self, **options: Unpack[RunOptions]) -> R:
        """Make exactly these calls, once.

        The guest is read again first. If the job would now take other calls, as after a migration
        or a change of its config, this raises `StalePlanError` and changes nothing.
        """
        _check(options)
        with deadline(options.get("timeout")):
            return await self._run(options, is_fresh=False)

    async def _run(self, options: RunOptions, *, is_fresh: bool) -> R:
        guard = self._draft.api._session.guard
        # One that has been run already is told so, and is not asked about again.
        if guard is None or not self._unused:
            return await self._take(options, is_fresh=is_fresh)
        return await guard.carry(self, partial(self._take, is_fresh=is_fresh), options)

    async def _take(self, options: RunOptions, *, is_fresh: bool, has_asked: bool = False) -> R:
        self._use()
        with self._journal.running(options.get("on_step")), _reassuring(self._journal):
            self.raise_if_blocked()
            draft = self._draft if is_fresh and not has_asked else await self._rechecked()
            tracker = draft.tracker
            self._journal.follow(draft.steps, lambda: tracker.info if tracker else draft.guest)
            carry_out: AsyncCarryOut[Any] = draft.carry_out or take_steps
            foreseen = draft.reversal()
            try:
                result: R = await carry_out(draft, {**options, "timeout": seconds_left()})
            except BulkJobError as error:
                self._give_undo(error.result)
                raise
            if not self.parts:
                # A job may complete the inverses that it declares as it runs.
                reversal = draft.reversal() if draft.inverses else foreseen
                self._left = await as_left(draft.api, tracker, reversal)
            self._give_undo(getattr(result, "creation", result))
            return result

    def _give_undo(self, result: object) -> None:
        if isinstance(result, JobResult):
            vars(result)["_undo"] = AsyncUndo(self._draft.api, self.made)
            if self.reversible and not self.parts and self.made.reversal.gaps:
                vars(result)["warnings"] += (
                    f"this cannot be undone: {self.made.reversal.why_not}",
                )

    async def _rechecked(self) -> AsyncDraft:
        if not self._redraft:
            return self._draft
        draft = await self._redraft()
        if draft.blockers:
            raise blocked(str(draft.summary), draft.blockers)
        if draft.steps and tuple(draft.steps) != self.steps:
            raise StalePlanError(
                f"the plan to {self.summary} is out of date, as the guest has changed",
                advice="Nothing was changed. Make the plan again.",
            )
        return draft

    def _use(self) -> None:
        try:
            if not self.blockers:
                self._unused.pop()  # Atomic, so two threads cannot both run it.
        except IndexError:
            raise InvalidRequestError(f"the plan to {self.summary} has been run already") from None


class AsyncPlanning(Protocol[R]):
    async def __call__(self) -> AsyncPlan[R]: ...


async def run_job(planning: AsyncPlanning[R], options: RunOptions) -> R:
    """Plan and run at once, within one time limit."""
    _check(options)
    with deadline(options.get("timeout")):
        with _reassuring(None):
            plan = await planning()
        return await plan._run(options, is_fresh=True)


@contextmanager
def _reassuring(journal: Journal | None) -> Iterator[None]:
    """The error of a request says nothing of the job that made it."""
    try:
        yield
    except ProxmoxError as error:
        is_untouched = error.request and (journal is None or journal.account.is_untouched)
        if is_untouched and _UNCHANGED not in (error.advice or ""):
            error.advice = f"{error.advice or ''} {_UNCHANGED}".lstrip()
        raise


def _check(options: RunOptions) -> None:
    # Ignoring a mistyped keyword would change what is done.
    if unknown := sorted(options.keys() - RunOptions.__optional_keys__):
        raise TypeError(f"got an unexpected keyword argument {unknown[0]!r}")
    for name in ("on_progress", "on_step"):
        callback(name, options.get(name))
