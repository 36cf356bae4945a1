"""Sums up the cluster."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.health.findings import grant_auditor, reason
from proxmox_sdk.workflows.health.overview import Overview, count_guests
from proxmox_sdk.workflows.health.survey import take_survey
from proxmox_sdk.workflows.phrases import some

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
    survey = await take_survey(api)
    unavailable = {}
    cluster = None
    try:
        members = await api.cluster.status.get()
        cluster = next((row for row in members if row.type == "cluster"), None)
    except ProxmoxError as error:
        unavailable["quorum"] = reason(error)
    if blank := [node.name for node in survey.nodes if node.mem is None]:
        why = "which a node has only while it is reachable and with Sys.Audit on it"
        unavailable["nodes"] = f"no figures for {some(blank)}, {why}"
    if survey.hidden_guests:
        unavailable["guests"] = f"{survey.hidden_guests}. {survey.way_to_see_guests}"
    if survey.hidden_storages:
        unavailable["storages"] = f"{survey.hidden_storages}. {grant_auditor('/storage')}"
    return Overview(
        cluster=cluster.name if cluster else None,
        quorate=bool(cluster.quorate) if cluster else None,
        nodes=tuple(survey.nodes),
        guests=count_guests(survey.guests),
        storages=tuple(survey.storages),
        unavailable=unavailable,
    )
