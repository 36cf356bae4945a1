"""Says how the cluster differs from a file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.jobs.desired.difference_types import ClusterDiff, Difference
from proxmox_sdk.workflows.jobs.desired.file_plans import plan_file
from proxmox_sdk.workflows.jobs.desired.file_reading import File, LocalSources, read_desired
from proxmox_sdk.workflows.jobs.desired.shared_facts import Choices

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.engine.results import OnProgress


@cluster_reading(
    section="Look",
    operations=["cluster_resources_get"],
    replaces=[],
    privileges="VM.Audit, Pool.Audit and Sys.Audit",
    synonyms="drift, compare with a file, desired state, terraform plan",
    example="lab.toml",
)
async def diff(
    api: AsyncApi, file: File, *, local_sources: LocalSources = True, on_progress: OnProgress = None
) -> ClusterDiff:
    """Show how the cluster differs from a cluster file.

    It gives the old and new values, what would wait for a reboot, and what cannot be done.
    """
    desired = read_desired(file, local_sources=local_sources)
    plans = await plan_file(api, desired, Choices(only_looks=True), on_progress)
    differences = (
        Difference(
            place,
            plan.summary,
            plan.guest,
            plan.changes,
            plan.pending,
            tuple(map(str, plan.blockers)),
            plan.warnings,
        )
        for place, plan in plans.in_order().items()
    )
    return ClusterDiff(tuple(differences), plans.waiting, tuple(plans.warnings))
