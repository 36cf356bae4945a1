"""The decorators that declare a job. The generator derives its methods and its catalogue entry.

A job that changes something fills in a draft, by reads alone. It returns nothing, and then its
steps are taken in turn and give a `JobResult`, or it returns its own way to carry them out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Unpack

from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.job_errors import CannotPlan
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.engine.job_facts import Facts
    from proxmox_sdk.workflows.guests.tracker import AsyncTracker

P = ParamSpec("P")


class AsyncGuestJob(Generic[P]):
    """A job on one existing guest. Running its plan later drafts it again, to see if it holds."""

    def __init__(self, fill: Callable[Concatenate[AsyncGuestDraft, P], Any]) -> None:
        self._fill: Any = fill
        self._only_reads = False

    def as_a_read(self) -> AsyncGuestJob[P]:
        """For a use that is known to change nothing, and so needs no undo and no safety net."""
        job = copy(self)
        job._only_reads = True
        return job

    async def plan(
        self, tracker: AsyncTracker, /, *args: P.args, **keywords: P.kwargs
    ) -> AsyncPlan[Any]:
        given, named = [*map(_own_copy, args)], {k: _own_copy(v) for k, v in keywords.items()}
        choices: dict[str, Any] = {}

        async def redraft() -> AsyncDraft:
            draft = AsyncGuestDraft(tracker, f"guest.{self._fill.__name__}", choices)
            with suppress(CannotPlan):
                draft.carry_out = await self._fill(draft, *given, **named)
            await _foresee_refusal(draft)
            draft.only_reads, guard = self._only_reads, tracker.api._session.guard
            if guard and guard.has_safety_net and not self._only_reads:
                from proxmox_sdk.workflows.undoing.safety_net import with_net

                return await with_net(draft)
            return draft

        return AsyncPlan(await redraft(), redraft)


class AsyncClusterJob(Generic[P]):
    """A job that makes a guest, takes many guests or is about none."""

    def __init__(self, fill: Callable[Concatenate[AsyncDraft, P], Any]) -> None:
        self._fill = fill

    async def plan(self, api: AsyncApi, /, *args: P.args, **keywords: P.kwargs) -> AsyncPlan[Any]:
        name = self._fill.__name__
        draft = AsyncDraft(api, Deed(name, name), job=name)
        with suppress(CannotPlan):
            draft.carry_out = await self._fill(draft, *args, **keywords)
        await _foresee_refusal(draft)
        return AsyncPlan(draft)


def guest_job(
    **facts: Unpack[Facts],
) -> Callable[[Callable[Concatenate[AsyncGuestDraft, P], Any]], AsyncGuestJob[P]]:
    """Declares `guest.NAME` and `guest.plan.NAME`."""
    return AsyncGuestJob


def cluster_job(
    **facts: Unpack[Facts],
) -> Callable[[Callable[Concatenate[AsyncDraft, P], Any]], AsyncClusterJob[P]]:
    """Declares `pve.NAME` and `pve.plan.NAME`."""
    return AsyncClusterJob


async def _foresee_refusal(draft: AsyncDraft) -> None:
    """A plan shows what the gate would refuse for the guests that it reaches.

    A job that sweeps guests up leaves such a guest, and fails for it. One that names it is refused.
    """
    guard = draft.api._session.guard
    of_parts = {id(step) for part in draft.parts for step in part.steps}
    steps = [step for step in draft.steps if id(step) not in of_parts]
    refusals = [await guard.foresee(steps)] if guard and steps else []
    if not draft.chooses_guests:
        blockers = (each for part in draft.parts for each in part.blockers)
        refusals += [each.message for each in blockers if each.kind == "policy"]
    draft.blockers[:0] = [Blocker("policy", each) for each in refusals[:10] if each]


def _own_copy(value: Any) -> Any:
    """Each draft has to see the same: an iterator would be empty, and a list may be edited."""
    if isinstance(value, Iterator | list):
        return list(value)
    return dict(value) if isinstance(value, Mapping) else value
