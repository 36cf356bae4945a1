"""Which checks there are, and when each runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, get_args

from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.health.checks.backup_age import AsyncBackupAge
from proxmox_sdk.workflows.health.checks.ceph import AsyncCeph
from proxmox_sdk.workflows.health.checks.certificates import AsyncCertificates
from proxmox_sdk.workflows.health.checks.disks_and_daemons import AsyncDisksAndDaemons
from proxmox_sdk.workflows.health.checks.failed_tasks import AsyncFailedTasks
from proxmox_sdk.workflows.health.checks.halted_guests import AsyncHaltedGuests
from proxmox_sdk.workflows.health.checks.high_availability import AsyncHighAvailability
from proxmox_sdk.workflows.health.checks.memory_use import AsyncMemoryUse
from proxmox_sdk.workflows.health.checks.old_snapshots import AsyncOldSnapshots
from proxmox_sdk.workflows.health.checks.quorum import AsyncQuorum
from proxmox_sdk.workflows.health.checks.replication import AsyncReplication
from proxmox_sdk.workflows.health.checks.silent_nodes import AsyncSilentNodes
from proxmox_sdk.workflows.health.checks.stale_locks import AsyncStaleLocks
from proxmox_sdk.workflows.health.checks.storage_space import AsyncStorageSpace
from proxmox_sdk.workflows.health.checks.unused_disks import AsyncUnusedDisks
from proxmox_sdk.workflows.health.findings import Finding, Findings, Severity
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck, CheckOptions
from proxmox_sdk.workflows.health.survey import Survey

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

# The checks of one round do not depend on each other, and run together within the client's bound
# on concurrent requests. Those with the most requests in a row come first.
ROUNDS: tuple[tuple[type[AsyncHealthCheck], ...], ...] = (
    # First, before the tasks that hold the listing's locks can end.
    (AsyncStaleLocks,),
    (
        AsyncSilentNodes,
        AsyncDisksAndDaemons,
        AsyncMemoryUse,
        AsyncStorageSpace,
        AsyncHaltedGuests,
        AsyncBackupAge,
        AsyncQuorum,
        AsyncHighAvailability,
        AsyncCeph,
        AsyncReplication,
        AsyncCertificates,
        AsyncOldSnapshots,
        AsyncUnusedDisks,
    ),
    # Failed backups count for longer where the age of backups could not be checked.
    (AsyncFailedTasks,),
)


async def run_checks(api: AsyncApi, survey: Survey, options: CheckOptions) -> list[Finding]:
    """The worst first. Findings of one severity and check keep their order."""
    found: list[Finding] = []
    for kinds in ROUNDS:
        checks = [kind(api, survey, options, tuple(found)) for kind in kinds]
        for some in await map_bounded(lambda each: each.guarded(each.find), checks, len(checks)):
            found += some
    severities = get_args(Severity)
    ranks = {kind.name: kind.rank for kinds in ROUNDS for kind in kinds}
    # Every node reports the cluster's CA.
    distinct = dict.fromkeys(found)
    return Findings(
        sorted(distinct, key=lambda each: (severities.index(each.severity), ranks[each.check]))
    )
