"""Takes one of the SDK's plans through the gate: judged whole, confirmed, then run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mcp_adapter.calls.background import Job
from mcp_adapter.calls.errors import Refusal
from mcp_adapter.calls.gate import Permit
from mcp_adapter.calls.invocation import INVALID_CODE, Invocation
from mcp_adapter.results.fitting import Result, as_text, without_nulls
from proxmox_sdk import catalog
from proxmox_sdk.safety import Change

if TYPE_CHECKING:
    from proxmox_sdk.workflows import AsyncPlan, JobProgress, JobResult, Step

# A step's summary has said these already.
_SAID = ("node", "vmid", "newid", "digest", "overrule-shutdown")


async def carry_out(call: Invocation, plan: AsyncPlan[Any]) -> Result:
    policy = call.cluster.policy
    call.known["summary"] = plan.summary
    if plan.guest:
        call.known["guest"] = without_nulls(plan.guest.to_dict())
    steps = [(catalog.get(step.operation), step.arguments, step) for step in plan.steps]
    # All before the first is sent, so that a refusal never leaves a job half done.
    if refusals := [refusal for step in steps if (refusal := policy.refusal(*step))]:
        raise Refusal(" ".join(refusals))
    if plan.blockers:
        problem = f"Nothing was changed: {'; '.join(map(str, plan.blockers))}"
        return Result({"done": False, **call.known, "problem": problem}, is_error=True)
    if plan.nothing_to_do:
        if call.caller.answer or "confirmation" in call.arguments:
            raise Refusal(INVALID_CODE)
        return Result({"done": True, **call.known, "changed": False})
    given = {
        name: call.arguments[name] for name in call.arguments.keys() - {"confirmation", "guest"}
    }
    await call.approve(
        Change.of_plan(plan),
        _described(plan),
        effect=[given, [(step.operation, _settled(step)) for step in plan.steps]],
        guests=[plan.guest] if plan.guest else [],
        guest_identity=plan.guest_identity,
        permits=[Permit(step.matches, step) for step in plan.steps],
        must_ask=any(policy.asks_about(*step) for step in steps),
    )
    return await call.service.jobs.run(call, lambda job: _run(job, plan))


def _settled(step: Step) -> dict[str, Any]:
    return {name: value for name, value in step.arguments.items() if name != step.free_id}


def _described(plan: AsyncPlan[Any]) -> str:
    lines = [plan.summary]
    for step in plan.steps:
        details = {name: value for name, value in _settled(step).items() if name not in _SAID}
        if details or len(plan.steps) > 1:
            lines.append(f"- {step} {as_text(details) if details else ''}".strip())
        lines += [f"This {each}." for each in (*step.reasons, *step.interruptions)]
    lines += [*map(str, plan.changes), *(f"Note: {warning}." for warning in plan.warnings)]
    # A line break in a value must not pass for a line of ours.
    return "\n".join(line if line.isprintable() else as_text(line) for line in lines)


async def _run(job: Job, plan: AsyncPlan[Any]) -> Result:
    async def report(progress: JobProgress) -> None:
        percent = None if progress.percent is None else f"{progress.percent:g}%"
        parts = (f"{progress.number}/{progress.total} {progress.step}", percent, progress.message)
        await job.report(": ".join(filter(None, parts)))

    made = await plan.run(on_progress=report, on_step=job.call.record.on_step)
    result: JobResult = getattr(made, "creation", made)
    body = {
        "done": True,
        "summary": result.summary,
        "guest": result.guest and result.guest.to_dict(),
        "changed": result.changed,
        "task": {"upid": result.tasks[-1], "status": "succeeded"} if result.tasks else None,
        "warnings": list(result.warnings) or None,
        "volume": result.volume,
    }
    return Result(without_nulls(body))
