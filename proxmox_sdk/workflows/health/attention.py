"""Sums up the cluster, and looks for what is wrong with it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.workflows.guests.lookup import current_guests
from proxmox_sdk.workflows.health.backup_age import AsyncBackupAges
from proxmox_sdk.workflows.health.findings import Finding, grant_auditor, ranked, reason
from proxmox_sdk.workflows.health.listing_rules import listing_findings
from proxmox_sdk.workflows.health.node_checks import node_health, node_memory
from proxmox_sdk.workflows.health.overview import Overview, count_guests
from proxmox_sdk.workflows.health.service_checks import AsyncServiceChecks
from proxmox_sdk.workflows.health.survey import Survey
from proxmox_sdk.workflows.health.task_checks import failed_tasks, stale_locks
from proxmox_sdk.workflows.phrases import DAY, some
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def overview(api: AsyncApi) -> Overview:
    survey = await _survey(api)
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
        unavailable["guests"] = f"{survey.hidden_guests}. {grant_auditor('/vms')}"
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


async def needs_attention(
    api: AsyncApi, backup_days: float | None, snapshot_days: float | None, *, smart: bool
) -> list[Finding]:
    backup_age = _seconds("backup_days", backup_days)
    snapshot_age = _seconds("snapshot_days", snapshot_days)
    survey = await _survey(api)
    # First, before the tasks that hold the listing's locks can end.
    found = await stale_locks(api, survey)
    found += await node_memory(api, survey)
    found += listing_findings(survey)
    failed_backups_count_for: float = DAY
    if backup_age is not None:
        backups = await AsyncBackupAges(api, survey).findings(backup_age)
        found += backups
        if any(finding.severity == "not_checked" for finding in backups):
            failed_backups_count_for = max(backup_age, DAY)
    checks = AsyncServiceChecks(api, survey)
    found += await checks.quorum()
    found += await checks.ha()
    found += await checks.ceph()
    found += await checks.replication()
    found += await checks.certificates()
    found += await node_health(api, survey, with_smart=smart)
    found += await failed_tasks(api, survey, failed_backups_count_for)
    if snapshot_age is not None:
        found += await checks.snapshots(snapshot_age)
    # Every node reports the cluster's CA.
    return ranked(dict.fromkeys(found))


async def _survey(api: AsyncApi) -> Survey:
    resources = await api.cluster.resources.get()
    guests = await current_guests(api, resources)
    try:
        return Survey(resources, guests, Privileges(await api.access.permissions.get()))
    except ProxmoxError as error:
        return Survey(resources, guests, error)


def _seconds(name: str, days: float | None) -> float | None:
    if days is None:
        return None
    if isinstance(days, int | float) and 0 <= days < math.inf:
        return days * DAY
    raise InvalidRequestError(f"{name} is a number of days from 0 up, not {days!r}")
