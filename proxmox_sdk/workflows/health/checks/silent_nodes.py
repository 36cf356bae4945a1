"""Finds nodes that are offline or have stopped reporting. Needs no privilege."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.health.overview import NodeInfo
from proxmox_sdk.workflows.phrases import counted


class AsyncSilentNodes(AsyncHealthCheck):
    name = "node"
    rank = 20
    subject = "nodes"

    async def find(self) -> Iterable[Finding]:
        if not self.survey.nodes:
            next_step = "Check `systemctl status pve-cluster` on the node that answers."
            return [self.not_checked(self.subject, "the cluster lists none", next_step)]
        return [each for node in self.survey.nodes for each in self._judge(node)]

    def _judge(self, node: NodeInfo) -> Iterator[Finding]:
        name = node.name
        if node.status == "offline":
            message = f"node {name} is offline and unreachable, with {counted(node.guests)} on it"
            next_step = "Check its power and network, then `systemctl status corosync` on it."
            yield self.finding("critical", message, next_step, node=name)
            what = f"disks, storage, memory, tasks, replication and certificates of {name}"
            yield self.not_checked(what, "it is offline", f"Bring {name} back.", name)
        elif node.status != "online":
            message = f"node {name} has stopped reporting its status"
            next_step = "Look for a storage that hangs (`pvesm status`), then restart pvestatd."
            restart = NextAction(
                "node_services_restart_post", {"node": name, "service": "pvestatd"}
            )
            yield self.finding("warning", message, next_step, restart, node=name)
            what = f"storage and memory of {name}"
            yield self.not_checked(what, "it reports no figures", next_step, name)
