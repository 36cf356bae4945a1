"""Moves every guest off a node."""

from __future__ import annotations

from typing import Annotated

from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.results import BulkResult
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.jobs.migrate.evacuation import AsyncEvacuation
from proxmox_sdk.workflows.jobs.parameters import Check, Concurrency, Overcommit
from proxmox_sdk.workflows.phrases import Deed


@cluster_job(
    section="Make and change",
    operations=["*_migrate_post"],
    replaces=["node_migrateall_post", "cluster_bulk_action_guest_migrate_post"],
    privileges="VM.Migrate and VM.Audit",
    interrupts=True,
    synonyms="evacuate, empty a node, move all guests, everything off a node",
)
async def drain(
    draft: AsyncDraft,
    node: Annotated[str, Help("The node to empty.", holds="node")],
    *,
    target: Annotated[str | None, Help("Default: the roomiest nodes.", holds="node")] = None,
    overcommit: Overcommit = False,
    concurrency: Concurrency = 2,
    check: Check = True,
) -> AsyncCarryOut[BulkResult]:
    """Move every guest off a node.

    Running containers are restarted, and templates stay. It is ok only if the node is then known
    to be empty and to stay so.
    """
    batch = AsyncBatch(concurrency, check)
    draft.summary, draft.chooses_guests = Deed("drain", "drained") + f" {node}", True
    with sharing_reads(draft.api) as draft.api:
        await AsyncEvacuation(draft.api, batch, node, target, overcommit=overcommit).fill(draft)
    return batch.join(draft)
