"""Finds what Ceph itself reports as wrong. Needs Sys.Audit on /."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import (
    ProxmoxError,
)
from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.job_errors import means_no_ceph
from proxmox_sdk.workflows.phrases import quoted

if TYPE_CHECKING:
    from proxmox_sdk import models

_NEXT_STEP = "Run `ceph health detail` on a Ceph node, or read Ceph's whole status."


class AsyncCeph(AsyncHealthCheck):
    name = "ceph"
    rank = 40
    subject = "Ceph's health"

    async def find(self) -> Iterable[Finding]:
        survey, api = self.survey, self.api
        # The node that answers for the cluster need not be one of those that run Ceph.
        is_used = any(storage.type in ("rbd", "cephfs") for storage in survey.storages)
        others = survey.worth_asking if is_used and len(survey.nodes) > 1 else []
        for node in (None, *others):
            ceph = api.nodes(node).ceph if node else api.cluster.ceph
            try:
                return self._judge(await ceph.status.get(), node)
            except ProxmoxError as error:
                if not means_no_ceph(error):
                    return [self.could_not_read(self.subject, error, node)]
        return []

    def _judge(self, status: models.CephStatus, asked: str | None) -> list[Finding]:
        health = status.health
        if not (health and health.status):
            return [self.not_checked(self.subject, "its status does not give it", _NEXT_STEP)]
        if health.status == "HEALTH_OK":
            return []
        troubles = [
            (
                check.severity or health.status,
                f"Ceph reports {code}: {quoted((check.summary and check.summary.message) or '')}",
            )
            for code, check in sorted((health.checks or {}).items())
            if not check.muted
        ]
        read = (
            NextAction("node_ceph_status_get", {"node": asked})
            if asked
            else NextAction("cluster_ceph_status_get", {})
        )
        return [
            self.finding("critical" if level == "HEALTH_ERR" else "warning", said, _NEXT_STEP, read)
            for level, said in troubles or [(health.status, f"Ceph is {health.status}")]
        ]
