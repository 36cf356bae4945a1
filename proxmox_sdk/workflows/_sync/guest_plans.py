# Generated from proxmox_sdk/workflows/_async/guest_plans.py by `python -m codegen generate`. Do not edit.
"""The base of every plan that changes one existing guest."""

from __future__ import annotations

from typing import Protocol, TypeVar

from proxmox_sdk.core.errors import NodeUnreachableError
from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.plan import CarryOut, Plan, drafted, for_result
from proxmox_sdk.workflows._sync.tracker import Tracker
from proxmox_sdk.workflows.guest_config import GuestState
from proxmox_sdk.workflows.results import JobResult

R = TypeVar("R")


class GuestDrafting(Protocol):
    def __call__(self, draft: Draft, state: GuestState, /) -> None: ...


class GuestPlans:
    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker

    def _plan(self, verb: str, fill: GuestDrafting) -> Plan[JobResult]:
        return self._plan_for(for_result, verb, fill)

    def _plan_for(self, carry_out: CarryOut[R], verb: str, fill: GuestDrafting) -> Plan[R]:
        """`verb` starts the summary, as in "reboot" or "delete snapshot a of"."""
        tracker = self._tracker

        def blank() -> Draft:
            guest = tracker.info
            return Draft(tracker.api, f"{verb} {guest} on {guest.node}", guest, tracker)

        def redraft() -> Draft:
            try:
                state = tracker.look()
            except NodeUnreachableError as error:
                draft = blank()
                draft.block("node", f"node {tracker.info.node} is unreachable: {error}")
                return draft
            return drafted(blank(), lambda draft: fill(draft, state))

        return Plan(redraft(), carry_out, redraft=redraft)
