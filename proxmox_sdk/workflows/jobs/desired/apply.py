"""Makes the cluster what a file says."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import BulkResult, JobResult, RunOptions
from proxmox_sdk.workflows.job_errors import BulkJobError
from proxmox_sdk.workflows.jobs.desired.file_plans import plan_file
from proxmox_sdk.workflows.jobs.desired.file_reading import File, LocalSources, read_desired
from proxmox_sdk.workflows.jobs.desired.shared_facts import Choices
from proxmox_sdk.workflows.jobs.parameters import Check, Concurrency
from proxmox_sdk.workflows.phrases import Deed


@cluster_job(
    section="Make and change",
    operations=["qemu_config_post", "lxc_config_put", "*_clone_post", "qemu_post", "lxc_post"],
    replaces=[],
    privileges="those of the jobs that it takes",
    synonyms="desired state, declarative, infrastructure as code, terraform, converge, toml",
    example="lab.toml",
)
async def apply(
    draft: AsyncDraft,
    file: File,
    *,
    reboot: Annotated[bool, Help("Reboot a guest whose stated settings wait for that.")] = False,
    reset_passwords: Annotated[bool, Help("Set the passwords of existing VMs again.")] = False,
    concurrency: Concurrency = 4,
    check: Check = True,
    local_sources: LocalSources = True,
) -> AsyncCarryOut[BulkResult]:
    """Make guests, pools and backup jobs what a cluster file says.

    What the file does not state is left alone, and only what it marks absent is deleted. No guest
    or volume is ever replaced. After a failure, applying it again finishes the work. `export`
    shows the file's shape.
    """
    batch = AsyncBatch(concurrency, check=False)
    desired = read_desired(file, local_sources=local_sources)
    plans = await plan_file(draft.api, desired, Choices(reboot, reset_passwords))
    first, last = [*plans.first.values()], [*plans.last.values()]
    batch.parts = [*plans.guests.values()]
    draft.summary = Deed("apply", "applied") + f" {desired.title}"
    if not (first or batch.parts or last):
        draft.nothing_to_do(f"the cluster is as {desired.title} says")
    draft.warnings += plans.warnings
    draft.warnings += [
        f"{', '.join(keys)} of {guest} will be in effect after a reboot"
        for guest, keys in plans.waiting.items()
    ]
    take_guests = batch.join(draft)
    draft.parts = [*first, *draft.parts, *last]
    draft.steps = [step for part in draft.parts if not part.blockers for step in part.steps]
    draft.warnings += [warning for part in (*first, *last) for warning in part.warnings]
    draft.warnings += [
        f"{', '.join(part.pending)} of {part.guest} will be in effect after a reboot"
        for part in batch.parts
        if part.pending and not part.blockers
    ]

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> BulkResult:
        before = await _in_turn(first, options)
        of_guests = await take_guests(draft, options)
        result = _summed(draft, of_guests, before + await _in_turn(last, options))
        if check and not result.ok:
            raise BulkJobError(result.summary, result=result)
        return result

    return carry_out


async def _in_turn(plans: Iterable[AsyncPlan[Any]], options: RunOptions) -> list[JobResult]:
    results = []
    for plan in plans:
        try:
            results.append(await plan.run(on_progress=options.get("on_progress")))
        except ProxmoxError as error:
            is_open = plan.account.state == "unknown"
            how = "it is unknown whether it could" if is_open else "could not"
            results.append(JobResult(summary=f"{how} {plan.summary}: {error.message}", ok=False))
    return results


def _summed(draft: AsyncDraft, of_guests: BulkResult, others: list[JobResult]) -> BulkResult:
    """Pools and backup jobs have no outcomes, so the summary tells of them."""
    every = [of_guests, *others]
    start = of_guests.summary if of_guests.outcomes else str(draft.summary)
    waiting = (
        f"{', '.join(it.result.pending)} of {it.guest} will be in effect after a reboot"
        for it in of_guests.outcomes
        if it.result and it.result.pending
    )
    return replace(
        of_guests,
        summary="; ".join([start, *(each.summary for each in others)]),
        changed=any(each.changed for each in every),
        ok=all(each.ok for each in every),
        steps=tuple(step for each in every for step in each.steps),
        warnings=(*of_guests.warnings, *waiting),
    )
