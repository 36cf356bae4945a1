"""Sums up the cluster, and looks for what is wrong with it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.workflows.health.checklist import run_checks
from proxmox_sdk.workflows.health.findings import Finding, grant_auditor, reason
from proxmox_sdk.workflows.health.health_check import CheckOptions
from proxmox_sdk.workflows.health.overview import Overview, count_guests
from proxmox_sdk.workflows.health.survey import take_survey
from proxmox_sdk.workflows.phrases import DAY, some

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def overview(api: AsyncApi) -> Overview:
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
    return await run_checks(
        api, await take_survey(api), CheckOptions(backup_age, snapshot_age, smart)
    )


def _seconds(name: str, days: float | None) -> float | None:
    if days is None:
        return None
    if isinstance(days, int | float) and 0 <= days < math.inf:
        return days * DAY
    raise InvalidRequestError(f"{name} is a number of days from 0 up, not {days!r}")
