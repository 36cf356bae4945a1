"""Finds old snapshots, with a request for each guest. Needs VM.Audit on /vms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.phrases import some, span
from proxmox_sdk.workflows.preflight.known_snapshots import snapshots_of_each


class AsyncOldSnapshots(AsyncHealthCheck):
    name = "snapshot"
    rank = 140
    subject = "snapshots"

    async def find(self) -> Iterable[Finding]:
        survey, oldest = self.survey, self.options.snapshot_age
        if oldest is None:
            return []
        guests = [guest for guest in survey.guests if not guest.template]
        offline = [node.name for node in survey.nodes if node.status == "offline"]
        read, unread = await snapshots_of_each(self.api, guests, offline)
        found = []
        for guest in guests:
            snapshots = read.get(guest.vmid, ())
            ages = {each.name: survey.now - each.created for each in snapshots if each.created}
            if old := {name: age for name, age in ages.items() if age > oldest}:
                found.append(self._old(guest, old))
        if missed := [guest for guest in guests if guest.vmid in unread]:
            what, why = f"snapshots of {some(missed)}", some(sorted(set(unread.values())))
            found.append(self.not_checked(what, why, "Ask again once that is put right."))
        return found

    def _old(self, guest: GuestInfo, ages: Mapping[str, float]) -> Finding:
        named = [f"{name} ({span(age)})" for name, age in ages.items()]
        oldest = max(ages, key=ages.__getitem__)
        return self.finding(
            "warning",
            f"{guest} on {guest.node} has old snapshots: {some(named)}",
            "They hold on to disk space. The state that a snapshot saved is lost for good with it, "
            f"so delete only those that are no longer needed, such as the oldest, {oldest}.",
            NextAction("guest.delete_snapshot", {"guest": guest.vmid, "name": oldest}),
            guest=guest,
        )
