"""Finds guests that HA cannot keep running, and trouble with HA's own services.

Needs VM.Audit on /vms for the guests, and Sys.Audit on / for the services.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo, sid_of
from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.phrases import quoted

if TYPE_CHECKING:
    from proxmox_sdk import models

_NEXT_STEPS = {
    "error": "Once the cause is mended, `ha-manager set {sid} --state disabled`, and set it to "
    "started again. Look for the cause among its failed tasks.",
    "fence": "HA is waiting for its node to be fenced. Watch HA's status.",
    "recovery": "HA has yet to find it a node: check its HA rules and its storage on the others. "
    "Then watch HA's status.",
}


class AsyncHighAvailability(AsyncHealthCheck):
    name = "ha"
    rank = 70
    subject = "HA's services"

    async def find(self) -> Iterable[Finding]:
        managed = [guest for guest in self.survey.guests if guest.ha_state]
        if not managed:
            return []
        found = [self._stuck(guest) for guest in managed if guest.ha_state in _NEXT_STEPS]
        return found + await self.guarded(self._services)

    def _stuck(self, guest: GuestInfo) -> Finding:
        sid = sid_of(guest)
        failures = {"node": guest.node, "vmid": guest.vmid, "errors": True}
        return self.finding(
            "critical",
            f"{guest} on {guest.node} is in the HA state {guest.ha_state}",
            _NEXT_STEPS[guest.ha_state or ""].format(sid=sid),
            NextAction("node_tasks_get", failures)
            if guest.ha_state == "error"
            else NextAction("cluster_ha_status_current_get", {}),
            guest=guest,
        )

    async def _services(self) -> Iterable[Finding]:
        return self._judge(await self.api.cluster.ha.status.current.get())

    def _judge(self, rows: Sequence[models.HaStatusEntry]) -> Iterator[Finding]:
        busy = {row.node for row in rows if row.type == "service" and row.state != "ignored"}
        for row in rows if busy else ():
            trouble = re.search(r"old timestamp|time drift|unable to read", row.status or "")
            is_needed = row.node in busy and row.node in self.survey.worth_asking
            if trouble and (row.type == "master" or (row.type == "lrm" and is_needed)):
                service = "pve-ha-crm" if row.type == "master" else "pve-ha-lrm"
                read = NextAction("node_services_state_get", {"node": row.node, "service": service})
                yield self.finding(
                    "warning" if trouble[0] == "time drift" else "critical",
                    f"HA's {service} on {row.node} is not in order: {quoted(row.status or '')}",
                    f"Check the clock of {row.node}, and that {service} runs there.",
                    read if row.node in self.survey.worth_asking else None,
                    node=row.node,
                )
            if row.armed_state in ("disarming", "disarmed"):
                yield self.finding(
                    "warning",
                    "HA is disarmed, and will not recover the guests of a node that fails",
                    "Arm it again once the maintenance is over.",
                    NextAction("cluster_ha_status_arm_ha_post", {}),
                )
