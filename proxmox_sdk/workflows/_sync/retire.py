# Generated from proxmox_sdk/workflows/_async/retire.py by `python -m codegen generate`. Do not edit.
"""Plans that end a guest's working life: deleting it, or making it a template."""

from __future__ import annotations

from dataclasses import replace

from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.guest_plans import GuestPlans
from proxmox_sdk.workflows._sync.lookup import guest_api
from proxmox_sdk.workflows._sync.plan import Plan
from proxmox_sdk.workflows._sync.power import add_stop_first
from proxmox_sdk.workflows._sync.runner import Runner
from proxmox_sdk.workflows._sync.snapshots import list_snapshots
from proxmox_sdk.workflows.guest_config import GuestState
from proxmox_sdk.workflows.results import JobResult


class RetirementPlans(GuestPlans):
    def delete(self, *, stop: bool = False, purge: bool = False) -> Plan[JobResult]:

        def forget(runner: Runner) -> None:
            self._tracker.info = replace(self._tracker.info, status="deleted")

        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            if state.ha_managed and not purge:
                draft.block("state", f"{guest} is managed by HA: ask to purge it from there too")
            add_stop_first(draft, state, stop=stop)
            draft.add(
                f"delete {guest} and its disks",
                lambda api: guest_api(api, guest).delete(purge=purge or None),
                settle=forget,
            )

        return self._plan("delete", fill)

    def make_template(self) -> Plan[JobResult]:

        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            if guest.template:
                draft.summary = f"{guest} on {guest.node} is already a template"
                return
            draft.block_if_locked(guest)
            if not state.stopped:
                draft.block("state", f"{guest} is {guest.status}: shut it down first")
            if list_snapshots(draft.api, guest):
                draft.block("state", f"{guest} has snapshots, which a template cannot have")
            draft.add(
                f"make a template of {guest}",
                lambda api: guest_api(api, guest).template.post(),
                # For a container, Proxmox VE starts a task and does not say which.
                settle=lambda runner: runner.until("be a template", lambda now: now.template),
            )

        return self._plan("make a template of", fill)
