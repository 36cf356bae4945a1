"""Finds VMs that QEMU has halted, and says when guests are hidden. Needs VM.Audit on /vms."""

from __future__ import annotations

from collections.abc import Iterable

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.phrases import counted

_NEXT_STEPS = {
    "io-error": "Its disk failed, often as the storage is full. Mend that, then resume it.",
    "internal-error": "It needs a stop and a start. First find QEMU's error in the node's journal.",
    "guest-panicked": "Read its console for the cause, then stop and start it.",
}


class AsyncHaltedGuests(AsyncHealthCheck):
    name = "guest"
    rank = 30
    subject = "locks, HA, replication and backups of hidden guests"

    async def find(self) -> Iterable[Finding]:
        survey = self.survey
        found = [self._halted(guest) for guest in survey.guests if guest.status in _NEXT_STEPS]
        if survey.hidden_guests:
            why = f"{survey.hidden_guests}, and sees {counted(len(survey.guests))}"
            found.append(self.not_checked(self.subject, why, survey.way_to_see_guests))
        return found

    def _halted(self, guest: GuestInfo) -> Finding:
        actions = {
            "io-error": NextAction("guest.resume", {"guest": guest.vmid}),
            "internal-error": NextAction(
                "node_journal_get", {"node": guest.node, "lastentries": 200}
            ),
        }
        message = f"{guest} on {guest.node} has halted ({guest.status})"
        next_step, action = _NEXT_STEPS[guest.status], actions.get(guest.status)
        return self.finding("critical", message, next_step, action, guest=guest)
