"""Puts the plans of other things, such as pools, before and after those of a bulk job's guests."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import BulkResult, JobResult, RunOptions
from proxmox_sdk.workflows.job_errors import BulkJobError
from proxmox_sdk.workflows.phrases import some


@dataclass(frozen=True)
class AsyncStage:
    """`needs` has the ids of the guests whose own plans have to succeed before it may run."""

    plan: AsyncPlan[Any]
    needs: Set[int] = frozenset()


def join_in_stages(
    draft: AsyncDraft, batch: AsyncBatch, first: Sequence[AsyncStage], last: Sequence[AsyncStage]
) -> AsyncCarryOut[BulkResult]:
    """`AsyncBatch.join`, with more plans. One that fails does not stop the others."""
    take_guests = replace(batch, check=False).join(draft)
    draft.parts = [*(each.plan for each in first), *draft.parts, *(each.plan for each in last)]
    draft.steps = [step for part in draft.parts if not part.blockers for step in part.steps]
    for plan in (each.plan for each in (*first, *last)):
        draft.warnings += [f"cannot {plan.summary}: {it}" for it in plan.blockers] or plan.warnings

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> BulkResult:
        before = await _in_turn(first, {}, options)
        of_guests = await take_guests(draft, options)
        failed = {it.guest.vmid: it.guest for it in of_guests.outcomes if it.result is None}
        result = _summed(draft, of_guests, before + await _in_turn(last, failed, options))
        if batch.check and not result.ok:
            raise BulkJobError(result.summary, result=result)
        return result

    return carry_out


async def _in_turn(
    stages: Iterable[AsyncStage], failed: Mapping[int, object], options: RunOptions
) -> list[JobResult]:
    results = []
    for stage in stages:
        plan = stage.plan
        if lacking := [failed[vmid] for vmid in sorted(stage.needs) if vmid in failed]:
            why = f"did not {plan.summary}, as it needs {some(lacking)}"
            results.append(JobResult(summary=why, ok=False))
            continue
        try:
            results.append(await plan.run(on_progress=options.get("on_progress")))
        except ProxmoxError as error:
            is_open = plan.account.state == "unknown"
            how = "it is unknown whether it could" if is_open else "could not"
            why = error.message if plan.blockers else f"{how} {plan.summary}: {error.message}"
            results.append(JobResult(summary=why, ok=False, _is_in_doubt=is_open))
    return results


def _summed(draft: AsyncDraft, of_guests: BulkResult, others: list[JobResult]) -> BulkResult:
    """Only guests have outcomes, so the summary tells of the others."""
    every = [of_guests, *others]
    start = of_guests.summary if of_guests.outcomes or not of_guests.ok else str(draft.summary)
    return replace(
        of_guests,
        summary="; ".join([start, *(each.summary for each in others)]),
        changed=any(each.changed for each in every),
        ok=all(each.ok for each in every),
        steps=tuple(step for each in every for step in each.steps),
        warnings=tuple(dict.fromkeys(warning for each in every for warning in each.warnings)),
        _is_in_doubt=any(each.undecided for each in others),
    )
