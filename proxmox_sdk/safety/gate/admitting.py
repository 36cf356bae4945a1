"""The gate's first step: it judges a change whole and has it confirmed, before any of it leaves."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk import catalog
from proxmox_sdk.core.deadlines import clock_stopped
from proxmox_sdk.core.errors import (
    RefusedError,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.safety.confirmation.question import Question
from proxmox_sdk.safety.confirmation.when_to_ask import asks_about, asks_about_plan
from proxmox_sdk.safety.gate.permits import Permits
from proxmox_sdk.safety.gate.reads import AsyncReadGate
from proxmox_sdk.safety.records.inquiry import AsyncInquiry
from proxmox_sdk.safety.records.intended_change import Change
from proxmox_sdk.safety.refusal_errors import DeclinedError
from proxmox_sdk.safety.rules.call_classes import PROGRAM_STARTS, is_change, runs_a_command
from proxmox_sdk.safety.rules.policy import Policy
from proxmox_sdk.safety.undo.net_rules import call_without_net, plan_without_net

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.core.call import Call
    from proxmox_sdk.safety.records.record import Record
    from proxmox_sdk.workflows import AsyncPlan, Preview

NOT_APPROVED = "is refused: it is not the change that was approved."


class AsyncAdmittingGate(AsyncReadGate):
    def __init__(self, policy: Policy, record: Record, *, is_scripted: bool) -> None:
        super().__init__(policy, record, is_scripted=is_scripted)
        self.preview: Preview | None = None
        self._api: AsyncApi
        self._plan: AsyncPlan[Any] | None = None
        self._permits = Permits()
        self._call: Call | None = None
        self._is_confirmed = False

    @property
    def decision(self) -> str:
        """As the audit log has it."""
        return "confirmed" if self._is_confirmed else "allowed"

    @property
    def has_safety_net(self) -> bool:
        """Whether plans begin with a snapshot or a backup where they need one."""
        return self.policy.safety_net

    async def admit(self, plan: AsyncPlan[Any]) -> None:
        """Open the gate for the plan's steps, or raise `RefusedError` before the first."""
        if refusal := self.policy.plan_refusal(plan):
            raise RefusedError(refusal)
        if refusals := [each.message for each in plan.blockers if each.kind == "policy"]:
            raise RefusedError(" ".join(refusals))
        if self.has_safety_net and (refusal := plan_without_net(self.policy, plan)):
            raise RefusedError(refusal)
        if plan.blockers or not plan.steps:
            return
        if self._watch and (refusal := await self._watch.plan_refusal(plan.steps, admits=True)):
            raise RefusedError(refusal)
        allows_twins = self._is_scripted and runs_a_command(plan)
        question = Question.of_plan(plan) if asks_about_plan(self.policy, plan) else None
        await self._open(replace(Change.of_plan(plan), allows_twins=allows_twins), question)
        self._plan, self._permits = plan, Permits(plan.steps)

    async def admit_call(self, call: Call, *, is_unchecked: bool = False) -> Call:
        """Open the gate for a call of its own, or raise `RefusedError`. Returns the call to send.

        That fails if the config by which it was let through has changed by then. One that
        `is_unchecked` is confirmed like the most dangerous.
        """
        policy, request = self.policy, catalog.identify(call)
        if not changes(call, request):
            self._judge_read(call, request)
            return call
        if policy.safety_net and (refusal := call_without_net(policy, call, request)):
            raise RefusedError(refusal)
        change, sent = Change.of_call(call), call
        must_ask = (is_unchecked or request is None) and policy.confirm != "never"
        if request:
            sent = await self._judge_call(request, must_ask)
            must_ask |= asks_about(policy, request.operation, request.arguments, self.preview)
        elif refusal := policy.unknown_refusal(call):
            raise RefusedError(refusal)
        others = sorted(call.params.keys() - (_known(request).call.params if request else ()))
        unchecked = others if others or is_unchecked or request is None else None
        question = Question.of_call(call, self.preview, unchecked) if must_ask else None
        is_program = bool(request and request.operation.id in PROGRAM_STARTS)
        # Without a task there is nothing that goes on, and scripts make such calls side by side.
        goes_on = is_program or bool(request and request.operation.starts_task)
        change = replace(
            change.seen_as(self.preview), allows_twins=self._is_scripted and is_program
        )
        await self._open(change, question, is_guarded=goes_on or not self._is_scripted)
        self._call = sent
        return sent

    def covers(self, plan: AsyncPlan[Any]) -> bool:
        """Whether the plan is the one that was admitted, or a part of it."""
        steps = () if plan.blockers else plan.steps
        return self._plan is not None and all(step in self._permits for step in steps)

    def expects(self, request: catalog.Request | None) -> bool:
        """Whether the request is a step of the plan that was admitted."""
        return bool(request and self._permits.find(request))

    async def _judge_call(self, request: catalog.Request, must_ask: bool) -> Call:
        from proxmox_sdk.workflows import Judgement
        from proxmox_sdk.workflows.guests.meaning.judging import CONFIG_CHANGES
        from proxmox_sdk.workflows.raw_calls.present_state import preview

        policy, operation, arguments = self.policy, request.operation, request.arguments
        # What no config of the guest could excuse is refused without a read.
        if refusal := policy.refusal(operation, arguments, Judgement(risk=operation.risk)):
            raise RefusedError(refusal)
        if self._watch:
            await self._watch.warn_once(self.warn)
            if refusal := await self._watch.refusal(operation.id, arguments):
                raise RefusedError(refusal)
        is_feared = policy.refusal(operation, arguments) or asks_about(policy, operation, arguments)
        if not (is_feared or must_ask or operation.id in CONFIG_CHANGES):
            return request.call
        self.preview = seen = await preview(self._api, _known(request))
        if refusal := policy.refusal(operation, arguments, seen):
            raise RefusedError(" ".join([refusal, *seen.gaps]))
        # A script's call leaves as it was written, unless a right or an answer rests on the config.
        is_decisive = not self._is_scripted or bool(policy.refusal(operation, arguments))
        is_decisive |= asks_about(policy, operation, arguments, seen)
        return seen.guarded(request).call if is_decisive else request.call

    async def _open(
        self, change: Change, question: Question | None, *, is_guarded: bool = True
    ) -> None:
        if self.record.account:
            raise RefusedError(f"The change to {change.summary} {NOT_APPROVED}")
        await self._begin(change, is_guarded)
        if question:
            # An open question must not hold back another caller, who may act before the answer.
            self.record.withdraw()
            await self._confirm(question)
            await self._begin(change, is_guarded)

    async def _begin(self, change: Change, is_guarded: bool) -> None:
        self.record.confinement = self.hiding_setting
        if is_guarded and self.record.jobs:
            await AsyncInquiry(self._api, self.record.jobs).begin(self.record, change)
        else:
            self.record.begin(change)

    async def _confirm(self, question: Question) -> None:
        with clock_stopped():
            answer = await async_primitives.notify(self.policy.ask, question)
        # Not whatever is truthy, such as the text "no" or a coroutine that nobody has awaited.
        if answer is not True:
            is_no = answer is False or answer is None
            advice = None if is_no else f"ask has to return True, not a {type(answer).__name__}."
            raise DeclinedError("not confirmed, so nothing was changed", advice=advice)
        self._is_confirmed = True


def changes(call: Call, request: catalog.Request | None) -> bool:
    """Whether the call is more than a read. Of an unknown one, only its verb tells."""
    return is_change(request.risk) if request else call.method != "GET"


def _known(request: catalog.Request) -> catalog.Request:
    """Without the parameters that the catalogue lacks, of which any may be a secret."""
    params = {k: v for k, v in request.call.params.items() if request.operation.parameter(k)}
    return replace(request, call=replace(request.call, params=params))
