"""The one gate, for the MCP server, the command and scripts."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, NoReturn, TypeVar

from proxmox_sdk import catalog
from proxmox_sdk.core.deadlines import clock_stopped
from proxmox_sdk.core.errors import (
    ProxmoxError,
    RefusedError,
    TaskError,
    TaskFailedError,
    UnexpectedReplyError,
    may_yet_happen,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.safety.confirmation.question import Question
from proxmox_sdk.safety.confirmation.when_to_ask import asks_about, asks_about_plan
from proxmox_sdk.safety.gate.permits import Permits
from proxmox_sdk.safety.gate.reads import AsyncReadGate
from proxmox_sdk.safety.records.inquiry import AsyncInquiry
from proxmox_sdk.safety.records.intended_change import Change, facts_of
from proxmox_sdk.safety.refusal_errors import DeclinedError, ReadRefusedError, RecordError
from proxmox_sdk.safety.rules.call_classes import PROGRAM_STARTS, is_change, risk_of, runs_a_command
from proxmox_sdk.safety.rules.policy import Policy
from proxmox_sdk.safety.undo.net_rules import call_without_net, plan_without_net

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.catalog.risk import WireArguments
    from proxmox_sdk.core.call import Call, Reply
    from proxmox_sdk.core.transport.interception import AsyncRun, AsyncSend
    from proxmox_sdk.safety.records.record import Record
    from proxmox_sdk.workflows import AsyncPlan, Preview, Step, StepEvent
    from proxmox_sdk.workflows.engine.results import RunOptions
    from proxmox_sdk.workflows.jobs.history.change_types import LoggedChange

R = TypeVar("R")
Client = TypeVar("Client", bound="AsyncApi")

_NOT_APPROVED = "is refused: it is not the change that was approved."


class AsyncGate(AsyncReadGate):
    """Stands before one change and its `record`: a job, or a call of its own.

    `admit` and `admit_call` judge the change whole, guard it against a repeat and have it
    confirmed. Each request is then judged again as it leaves, and is written down first.

    Args:
        is_scripted: Whether a program's own code sends the calls, be it Python or a shell's. A
            call is then admitted as it comes, and programs may run side by side.

    Attributes:
        has_sent: Whether any change has left.
        is_cancelled: Whether the caller wants no further change.
        tasks: The UPIDs of the tasks that it has started, as keys in order.
        preview: That of the call which it was last asked to admit, if it needed one.
        warn: Is told of a selector that matches no guest, once for each client.
    """

    def __init__(self, policy: Policy, record: Record, *, is_scripted: bool = False) -> None:
        super().__init__(policy, record._warn)
        self.record = record
        self.has_sent = self.is_cancelled = False
        self.preview: Preview | None = None
        self._is_scripted = is_scripted
        self._api: AsyncApi
        self._plan: AsyncPlan[Any] | None = None
        self._permits = Permits()
        self._call: Call | None = None
        self._is_confirmed = self._was_accepted = False
        # Once it has stopped one request of a job, it stops the rest.
        self._refusal: RefusedError | None = None

    @property
    def decision(self) -> str:
        """As the audit log has it."""
        return "confirmed" if self._is_confirmed else "allowed"

    @property
    def has_safety_net(self) -> bool:
        """Whether plans begin with a snapshot or a backup where they need one."""
        return self.policy.safety_net

    def bind(self, pve: Client) -> Client:
        """A client like `pve`, whose requests and jobs all pass this gate, in place of its own."""
        bound = copy(pve)
        bound._session = pve._session.with_options(policy=None, audit_log=None)
        bound._session.guard = self
        self._api = bound
        self._watch_guests(bound._session)
        return bound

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

    async def carry(self, plan: AsyncPlan[Any], run: AsyncRun[R], options: RunOptions) -> R:
        """Run a plan, which is admitted first unless it has been. `plan.run()` calls this."""
        if self._refusal:
            raise copy(self._refusal)
        if not self.covers(plan):
            await self.admit(plan)
        if plan is not self._plan:  # It has nothing to send, or it is one guest's part.
            return await run(options)
        theirs = options.get("on_step")

        def on_step(event: StepEvent) -> None:
            # A step that the gate has stopped did not fail: it was not run.
            if not (self._refusal and self._refusal.message in (event.problem or "")):
                self.record.on_step(event)
            if theirs:
                theirs(event)

        try:
            result = await run({**options, "on_step": on_step}, has_asked=self._is_confirmed)
        except BaseException as ending:
            self._add_outcomes(getattr(ending, "bulk_result", getattr(ending, "result", None)))
            if isinstance(ending, ProxmoxError) and self._refusal and not self.has_sent:
                raise self._refusal from None
            raise
        self._add_outcomes(result)
        # Whatever a job has made of a refusal, it cannot pass for a success.
        if self._refusal and not self.has_sent:
            raise self._refusal
        if self._refusal and getattr(result, "ok", True):
            raise ProxmoxError(f"the job to {plan.summary} stopped halfway: {self._refusal}")
        return result

    async def __call__(self, call: Call, send: AsyncSend, /) -> Reply:
        # Looking a call up loads the catalogue, which a command that only reads can do without.
        is_free = self._is_scripted and call.method == "GET" and self.policy.allows_everything
        if is_free and call != self._call:
            return await send(call)
        request = catalog.identify(call)
        if not changes(call, request):
            return await self._read(call, request, send)
        if self._is_scripted and self.record.account is None:
            call = await self.admit_call(call)
        facts = facts_of(call) | {"risk": self._judge_leaving(call, request)}
        if request:
            await self._judge_reach(request.operation.id, request.arguments, request)
        step = self._write_down(facts)
        reply = await send(call)
        self._was_accepted = True
        if upid := self.record.accepted(step, reply, **facts):
            self.tasks[upid] = None
        return reply

    async def let_look(self, call: Call, send: AsyncSend) -> Reply:
        """A screen can show a secret. Looking at it changes nothing, so a protected guest's too."""
        request = catalog.identify(call)
        facts = facts_of(call) | {"risk": "sensitive"}
        # The MCP server has a line for each of its calls.
        note = self.record.note if self._is_scripted else lambda **facts: None
        refusal = self.policy.look_refusal(request)
        if request and not refusal and not await self.shows_all([int(request.path_values["vmid"])]):
            refusal = f"The screen is refused: {self.hiding_setting} does not show this guest."
        if refusal:
            note(**facts, decision="refused", problem=refusal)
            raise ReadRefusedError(refusal)
        outcome = "failed"
        try:
            reply, outcome = await send(call), "done"
        finally:
            note(**facts, decision="allowed", outcome=outcome)
        return reply

    async def let_out(self, step: Step) -> None:
        """Judge and write down a step that is no API call, just before it is taken."""
        if refusal := self.policy.step_refusal(step):
            self._stop(RefusedError(refusal))
        if step not in self._permits:
            self._stop(RefusedError(f"{step.operation} {_NOT_APPROVED}"))
        await self._judge_reach(step.operation, step.arguments)
        facts = {"operation": step.operation, "arguments": dict(step.arguments), "risk": "exec"}
        self._write_down(facts)

    def logged_changes(self, since: float) -> list[LoggedChange] | str | None:
        """For `recent_changes`, which lies below this package and so cannot read the log itself."""
        from proxmox_sdk.safety.records.cluster_activity import logged_changes

        record = self.record
        if record.log is None:
            return None
        if self.policy.only:  # Any line's text may name a guest, and no reply's filter sees it.
            return "it may name guests that are hidden here"
        return logged_changes(record.log, since, record.cluster, record.addresses)

    def outcome_after(self, error: BaseException) -> Literal["failed", "unknown"]:
        """`unknown` if the error struck while a step was out, and is not that step's failure."""
        cause, account = getattr(error, "cause", None) or error, self.record.account
        if not (self.has_sent and account) or isinstance(cause, TaskFailedError | RefusedError):
            return "failed"
        states = {step.state for step in account.steps}
        if not isinstance(error, ProxmoxError):
            return "unknown" if states & {"running", "unknown"} else "failed"
        is_unread = self._was_accepted and isinstance(cause, UnexpectedReplyError)
        is_open = may_yet_happen(error) or isinstance(cause, TaskError) or "running" in states
        return "unknown" if is_unread or is_open else "failed"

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
            raise RefusedError(f"The change to {change.summary} {_NOT_APPROVED}")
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

    async def _judge_reach(
        self, operation: str, arguments: WireArguments, request: catalog.Request | None = None
    ) -> None:
        """A guest can have become protected while a question was open, or a step was out."""
        if self._watch and not self._refusal:
            step = self._permits.find(request) if request else None
            if refusal := await self._watch.refusal(operation, arguments, step):
                self._stop(RefusedError(refusal))

    def _judge_leaving(self, call: Call, request: catalog.Request | None) -> catalog.Risk:
        step = self._permits.find(request) if request else None
        judgement = step or (self.preview if call == self._call else None)
        if request is None:
            refusal = self.policy.unknown_refusal(call)
        elif step:
            refusal = self.policy.step_refusal(step, request.arguments)
        else:
            refusal = self.policy.refusal(request.operation, request.arguments, judgement)
        if refusal or not (step or _is_same(call, self._call)):
            self._stop(RefusedError(refusal or f"{call} {_NOT_APPROVED}"))
        return risk_of(request.operation, request.arguments, judgement) if request else "exec"

    def _write_down(self, facts: dict[str, Any]) -> int:
        if self._refusal:
            raise copy(self._refusal)
        if self.is_cancelled:
            self._stop(RefusedError("The change was not sent, as the call was cancelled."))
        try:
            step = self.record.sending(**facts, decision=self.decision)
        except RecordError as error:
            error.advice = (
                f"Fix that, or choose another file with {self.policy.spelled('audit_log')}."
            )
            self._stop(error)
        self.has_sent, self._was_accepted = True, False
        return step

    def _stop(self, refusal: RefusedError) -> NoReturn:
        self._refusal = refusal
        raise refusal

    def _add_outcomes(self, result: object) -> None:
        from proxmox_sdk.workflows import BulkResult

        if isinstance(result, BulkResult):
            self.record.add_outcomes(result)


def changes(call: Call, request: catalog.Request | None) -> bool:
    """Whether the call is more than a read. Of an unknown one, only its verb tells."""
    return is_change(request.risk) if request else call.method != "GET"


def _known(request: catalog.Request) -> catalog.Request:
    """Without the parameters that the catalogue lacks, of which any may be a secret."""
    params = {k: v for k, v in request.call.params.items() if request.operation.parameter(k)}
    return replace(request, call=replace(request.call, params=params))


def _is_same(call: Call, admitted: Call | None) -> bool:
    """An upload is given its progress bar only once it has been agreed to."""
    return admitted is not None and replace(call, upload=None) == replace(admitted, upload=None)
