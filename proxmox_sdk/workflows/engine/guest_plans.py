"""The base of every plan that changes one existing guest."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol, TypeVar

from proxmox_sdk.core.errors import DeadlineError, NodeUnreachableError, ProxmoxError
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncCarryOut, AsyncPlan, drafted, for_result
from proxmox_sdk.workflows.engine.results import JobResult
from proxmox_sdk.workflows.guests.config import GuestState, identity_marks
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.tracker import AsyncTracker

R = TypeVar("R")


class AsyncGuestDrafting(Protocol):
    async def __call__(self, draft: AsyncDraft, state: GuestState, /) -> None: ...


class AsyncGuestPlans:
    def __init__(self, tracker: AsyncTracker) -> None:
        self._tracker = tracker

    async def _plan(
        self, verb: str, fill: AsyncGuestDrafting, *, needs_status: bool = True
    ) -> AsyncPlan[JobResult]:
        return await self._plan_for(for_result, verb, fill, needs_status=needs_status)

    async def _plan_for(
        self,
        carry_out: AsyncCarryOut[R],
        verb: str,
        fill: AsyncGuestDrafting,
        *,
        needs_status: bool = True,
    ) -> AsyncPlan[R]:
        """`verb` starts the summary, as in "reboot" or "delete snapshot a of"."""
        tracker = self._tracker

        def blank() -> AsyncDraft:
            guest = tracker.info
            summary = f"{verb} {guest} on {guest.node}"
            return AsyncDraft(tracker.api, summary, guest, tracker, tracker.identity)

        async def redraft() -> AsyncDraft:
            try:
                state = await (tracker.look() if needs_status else _look_somehow(tracker))
            except DeadlineError:
                raise
            except NodeUnreachableError as error:
                draft = blank()
                draft.block("node", f"node {tracker.info.node} is unreachable: {error}")
                return draft
            return await drafted(blank(), lambda draft: fill(draft, state))

        return AsyncPlan(await redraft(), carry_out, redraft=redraft)


def is_fault_of_node(error: ProxmoxError) -> bool:
    """Whether a read failed for another reason than the guest's absence or the user's rights."""
    is_unexplained = type(error) is ProxmoxError and error.status == 500
    return is_unexplained or isinstance(error, NodeUnreachableError)


async def _look_somehow(tracker: AsyncTracker) -> GuestState:
    """A guest that hangs can keep its status from being read. Its config still says who it is."""
    try:
        return await tracker.look()
    except ProxmoxError as error:
        is_offline = error.status == 595 or (not error.status and tracker.info.status == "unknown")
        if is_offline or not is_fault_of_node(error):
            raise
    last = tracker.info
    config = await guest_api(tracker.api, last).config.get()
    info = replace(
        last,
        name=config.get("name" if last.kind == "vm" else "hostname") or last.name,
        status="unknown",
        lock=config.lock,
        template=bool(config.template),
        ha_state=None if last.ha_state == "ignored" else last.ha_state,
    )
    tracker._recognise(info, identity_marks(config), False)
    return GuestState(info, config)
