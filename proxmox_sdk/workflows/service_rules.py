"""The findings in what the cluster's services say of themselves."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.findings import Finding, Severity, not_checked
from proxmox_sdk.workflows.survey import Survey
from proxmox_sdk.workflows.wording import DAY, quoted, span

if TYPE_CHECKING:
    from proxmox_sdk import models

# A console's task fails whenever a browser tab is closed at the wrong moment.
_CONSOLES = {"vncproxy", "vncshell", "termproxy", "spiceproxy", "spiceshell"}
# Proxmox VE renews its own certificate 14 days before the end, and an ACME one 30 days before.
_OWN_CERTIFICATE_DAYS = 13
_CERTIFICATE_DAYS = 28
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
    for job in jobs:
        if (job.fail_count or job.error) and not job.disable:
            guest = survey.by_vmid.get(job.guest or 0, f"guest {job.guest}")
            synced = f"{span(survey.now - job.last_sync)} ago" if job.last_sync else "never"
            yield Finding(
                "warning",
                "replication",
                f"replication of {guest} from {node} to {job.target} is failing "
                f"(last success: {synced}): {quoted(job.error or 'no reason given')}",
                f"Read the job's log and fix the cause, then `pvesr schedule-now {job.id}`.",
                node,
                job.guest,
            )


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
        if each.notafter and (left := each.notafter - now) < days * DAY:
            when = f"expires in {span(left)}" if left > 0 else f"expired {span(-left)} ago"
            owner = None if name == _CLUSTER_CA else node
            yield Finding(
                "warning" if left > 0 else "critical",
                "certificate",
                f"the certificate {name} of {owner or 'the cluster'} {when}",
                _RENEWAL.get(name, _RENEW_CUSTOM),
                owner,
            )


def task_findings(
    node: str, tasks: Sequence[models.NodeTask], survey: Survey, backup_seconds: float
) -> Iterator[Finding]:
    """One for each kind of task and subject that failed in the last day, newest first.

    A failed backup counts for `backup_seconds`.
    """
    failures: dict[tuple[str, str], list[models.NodeTask]] = defaultdict(list)
    for task in sorted(tasks, key=ended, reverse=True):
        window = backup_seconds if task.type == "vzdump" else DAY
        is_recent = survey.now - ended(task) <= window
        went_well = re.fullmatch(r"OK|RUNNING|WARNINGS: \d+", task.status or "")
        if is_recent and not went_well and task.type not in _CONSOLES:
            failures[task.type or "", task.id or ""].append(task)
    for (kind, subject), (last, *earlier) in failures.items():
        guest = survey.by_vmid.get(int(subject)) if subject.isdecimal() else None
        what = "backup task" if kind == "vzdump" else f"task {kind}"
        what += f" for {guest or quoted(subject)}" if subject else ""
        times = f"{len(earlier) + 1} times, last " if earlier else ""
        yield Finding(
            "warning",
            "task",
            f"{what} failed on {node} {times}{span(survey.now - ended(last))} ago: "
            f"{quoted(last.status or 'no status')}",
            f"Read its log: `pvenode task log '{last.upid}'` on {node}.",
            node,
            guest.vmid if guest else None,
        )


def ended(task: models.NodeTask) -> int:
    return task.endtime or task.starttime or 0
