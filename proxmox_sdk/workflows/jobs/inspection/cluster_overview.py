"""Sums up the cluster."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.readings import cluster_reading
from proxmox_sdk.workflows.health import attention
from proxmox_sdk.workflows.health.overview import Overview

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


@cluster_reading(
    section="Look",
    operations=["cluster_resources_get"],
    privileges="Sys.Audit, VM.Audit and Datastore.Audit",
    synonyms="summary, dashboard, cluster status, capacity",
    tool="overview",
)
async def overview(api: AsyncApi) -> Overview:
    """Sum up the cluster: quorum, nodes, guest counts and storage."""
    return await attention.overview(api)
