"""Makes the cluster what a file says."""

from __future__ import annotations

from itertools import starmap
from typing import Annotated

from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.results import BulkResult, RunOptions
from proxmox_sdk.workflows.engine.stages import join_in_stages
from proxmox_sdk.workflows.jobs.desired.file_plans import plan_file
from proxmox_sdk.workflows.jobs.desired.file_reading import File, LocalSources, read_desired
from proxmox_sdk.workflows.jobs.desired.guest_drift import after_a_reboot
from proxmox_sdk.workflows.jobs.desired.shared_facts import Choices
from proxmox_sdk.workflows.jobs.desired.twins import refuse_if_made_since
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
    batch = AsyncBatch(concurrency, check)
    desired = read_desired(file, local_sources=local_sources)
    plans = await plan_file(draft.api, desired, Choices(reboot, reset_passwords))
    batch.parts = [*plans.guests.values()]
    draft.summary = Deed("apply", "applied") + f" {desired.title}"
    if not plans.in_order():
        draft.nothing_to_do(f"the cluster is as {desired.title} says")
    draft.warnings += [*plans.warnings, *starmap(after_a_reboot, plans.waiting.items())]
    take_all = join_in_stages(draft, batch, [*plans.first.values()], [*plans.last.values()])

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> BulkResult:
        if plans.new_by_name:
            await refuse_if_made_since(draft.api, plans.new_by_name)
        return await take_all(draft, options)

    return carry_out
