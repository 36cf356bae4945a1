"""The findings in what the cluster's services say of themselves."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.health.findings import Finding, Severity, not_checked
from proxmox_sdk.workflows.health.survey import Survey
from proxmox_sdk.workflows.phrases import DAY, quoted, span

if TYPE_CHECKING:
    from proxmox_sdk import models

# Proxmox VE renews its own certificate 14 days before the end, and an ACME one 30 days before.
_OWN_CERTIFICATE_DAYS = 13
_CERTIFICATE_DAYS = 28
# The scheduler looks each minute.
_REPLICATION_LATE = 30 * 60
_CLUSTER_CA = "pve-root-ca.pem"
_RENEWAL = {
    "pve-ssl.pem": "Renew it with `pvecm updatecerts --force`, then restart pveproxy.",
    _CLUSTER_CA: "Plan a new cluster CA. Every client that trusts this one will need it.",
}
_RENEW_CUSTOM = "Upload a new one or, with ACME, see why `pvenode acme cert renew` fails."


def quorum_findings(members: Sequence[models.ClusterStatusEntry]) -> Iterator[Finding]:
    for row in members:
        if row.type == "cluster" and not row.quorate:
            online = sum(bool(each.online) for each in members if each.type == "node")
            yield Finding(
                "critical",
                "quorum",
                f"cluster {row.name} has no quorum: {online} of {row.nodes} nodes are in touch",
                "Bring nodes or their network back; `pvecm status` shows the votes. Until then no "
                "guest can be started or changed.",
            )


def ha_findings(rows: Sequence[models.HaStatusEntry], survey: Survey) -> Iterator[Finding]:
    """Trouble with HA itself. That of its guests shows in the listing."""
    busy = {row.node for row in rows if row.type == "service" and row.state != "ignored"}
    for row in rows if busy else ():
        trouble = re.search(r"old timestamp|time drift|unable to read", row.status or "")
        is_needed = row.node in busy and row.node in survey.worth_asking
        if trouble and (row.type == "master" or (row.type == "lrm" and is_needed)):
            service = "pve-ha-crm" if row.type == "master" else "pve-ha-lrm"
            yield Finding(
                "warning" if trouble[0] == "time drift" else "critical",
                "ha",
                f"HA's {service} on {row.node} is not in order: {quoted(row.status or '')}",
                f"Check the clock and `systemctl status {service}` on {row.node}.",
                row.node,
            )
        if row.armed_state in ("disarming", "disarmed"):
            message = "HA is disarmed, and will not recover the guests of a node that fails"
            yield Finding("warning", "ha", message, "Arm it again once the maintenance is over.")


def ceph_findings(status: models.CephStatus) -> list[Finding]:
    health, next_step = status.health, "Run `ceph health detail` on a Ceph node."
    if not (health and health.status):
        return [not_checked("ceph", "Ceph's health", "its status does not give it", next_step)]
    if health.status == "HEALTH_OK":
        return []
    found = [
        Finding(
            _ceph_severity(check.severity or health.status),
            "ceph",
            f"Ceph reports {code}: {quoted((check.summary and check.summary.message) or '')}",
            next_step,
        )
        for code, check in sorted((health.checks or {}).items())
        if not check.muted
    ]
    whole = Finding(_ceph_severity(health.status), "ceph", f"Ceph is {health.status}", next_step)
    return found or [whole]


def _ceph_severity(status: str) -> Severity:
    return "critical" if status == "HEALTH_ERR" else "warning"


def replication_findings(
    node: str, jobs: Sequence[models.ReplicationStatus], survey: Survey
) -> Iterator[Finding]:
    # A node runs its jobs one at a time, so the others are late with good reason.
    is_busy = any(job.pid for job in jobs)
    for job in jobs:
        if job.disable:
            continue
        due = None if is_busy or job.remove_job else job.next_sync
        said = ""
        if job.fail_count or job.error:
            state, said = "is failing", f": {quoted(job.error or 'no reason given')}"
            next_step = f"Read the job's log and fix the cause, then `pvesr schedule-now {job.id}`."
        elif job.pid and job.last_try and survey.now - job.last_try > DAY:
            state = f"has been running for {span(survey.now - job.last_try)}"
            next_step = "See in the job's log whether it moves on: the node's other jobs wait."
        elif due and survey.now - due > _REPLICATION_LATE:
            state = "has stopped running" if job.last_try or job.last_sync else "has yet to run"
            next_step = f"Check `systemctl status pvescheduler` on {node}."
        else:
            continue
        guest = survey.by_vmid.get(job.guest or 0, f"guest {job.guest}")
        synced = f"{span(survey.now - job.last_sync)} ago" if job.last_sync else "never"
        message = (
            f"replication of {guest} from {node} to {job.target} {state} "
            f"(last success: {synced}){said}"
        )
        yield Finding("warning", "replication", message, next_step, node, job.guest)


def certificate_findings(
    node: str, certificates: Sequence[models.Certificate], now: float
) -> Iterator[Finding]:
    # The server leaves out a file that it cannot read.
    if not any(each.notafter for each in certificates):
        next_step = f"Run `pvenode cert info` on {node}."
        yield not_checked(
            "certificate", f"certificates of {node}", "it lists none", next_step, node
        )
    for each in certificates:
        name = each.filename or "certificate"
        days = _OWN_CERTIFICATE_DAYS if name == "pve-ssl.pem" else _CERTIFICATE_DAYS
        margin: float = days * DAY
        # One that is issued for days or weeks is always that near its end.
        if each.notafter and each.notbefore and 0 < each.notafter - each.notbefore < 3 * margin:
            margin = (each.notafter - each.notbefore) / 4
        if each.notafter and (left := each.notafter - now) < margin:
            when = f"expires in {span(left)}" if left > 0 else f"expired {span(-left)} ago"
            owner = None if name == _CLUSTER_CA else node
            yield Finding(
                "warning" if left > 0 else "critical",
                "certificate",
                f"the certificate {name} of {owner or 'the cluster'} {when}",
                _RENEWAL.get(name, _RENEW_CUSTOM),
                owner,
            )
