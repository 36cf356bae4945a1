"""Looks for what is wrong with the cluster."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Annotated, Literal

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.health.checklist import run_checks
from proxmox_sdk.workflows.health.findings import Finding
from proxmox_sdk.workflows.health.health_check import CheckOptions
from proxmox_sdk.workflows.health.survey import take_survey
from proxmox_sdk.workflows.phrases import DAY

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


@cluster_reading(
    section="Look",
    operations=["cluster_resources_get"],
    privileges="PVEAuditor; for backups, also VM.Backup and Datastore.AllocateSpace; for unused "
    "disks, VM.Config.Disk",
    synonyms="health check, cluster problems, cluster health, wrong with the cluster, "
    "unused disks, orphaned disks, leftover volumes",
    command="attention",
    tool="needs_attention",
)
async def needs_attention(
    api: AsyncApi,
    backup_days: Annotated[float | None, Help("Report guests with no backup this recent.")] = 7,
    *,
    snapshot_days: Annotated[float | None, Help("Also report snapshots older than this.")] = None,
    smart: Annotated[bool, Help("Read SMART data, which wakes sleeping disks.")] = True,
    unused_disks: Annotated[
        Literal["quick", "all", "off"], Help("all reads every guest, to find more.")
    ] = "quick",
) -> list[Finding]:
    """List what is wrong, the worst first, each with a next step.

    What could not be checked comes last. In Python, `backup_days=None` leaves backups out.
    Checking snapshots takes a request for each guest.
    """
    if unused_disks not in ("quick", "all", "off"):
        raise InvalidRequestError(f"unused_disks is quick, all or off, not {unused_disks!r}")
    options = CheckOptions(
        backup_age=_seconds("backup_days", backup_days),
        snapshot_age=_seconds("snapshot_days", snapshot_days),
        smart=smart,
        unused_disks=unused_disks,
    )
    return await run_checks(api, await take_survey(api), options)


def _seconds(name: str, days: float | None) -> float | None:
    if days is None:
        return None
    if 0 <= days < math.inf:
        return days * DAY
    raise InvalidRequestError(f"{name} is a number of days from 0 up, not {days!r}")
