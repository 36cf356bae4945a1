"""Takes the steps of several drafts as those of one plan."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.results import JobResult, RunOptions
from proxmox_sdk.workflows.engine.runner import take_steps


def join(whole: AsyncDraft, drafts: Sequence[AsyncDraft]) -> None:
    whole.steps = [step for each in drafts for step in each.steps]
    whole.blockers = [*dict.fromkeys(blocker for each in drafts for blocker in each.blockers)]
    whole.warnings = [*dict.fromkeys(warning for each in drafts for warning in each.warnings)]


async def take_turn(draft: AsyncDraft, options: RunOptions) -> JobResult:
    ended: Any = await (draft.carry_out or take_steps)(
        draft, {**options, "timeout": seconds_left()}
    )
    result: JobResult = getattr(ended, "creation", ended)
    return result


def summed(results: Sequence[JobResult]) -> JobResult:
    """The last result, with the steps, tasks and warnings of them all."""
    return replace(
        results[-1],
        changed=any(each.changed for each in results),
        steps=tuple(step for each in results for step in each.steps),
        tasks=tuple(task for each in results for task in each.tasks),
        warnings=tuple(dict.fromkeys(warning for each in results for warning in each.warnings)),
    )
