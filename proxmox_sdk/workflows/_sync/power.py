# Generated from proxmox_sdk/workflows/_async/power.py by `python -m codegen generate`. Do not edit.
"""Plans that start and stop a guest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows import power_rules
from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.guest_plans import GuestPlans
from proxmox_sdk.workflows._sync.lookup import guest_api
from proxmox_sdk.workflows._sync.plan import Plan
from proxmox_sdk.workflows._sync.runner import PATIENCE, Runner
from proxmox_sdk.workflows.guest_config import GuestState
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.power_rules import VERBS, PowerAction
from proxmox_sdk.workflows.results import JobResult

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api


class PowerPlans(GuestPlans):
    def start(self) -> Plan[JobResult]:
        return self.power("start")

    def shutdown(self, *, grace: int | None = None, force: bool = False) -> Plan[JobResult]:
        return self._power("shutdown", grace=grace, force=force)

    def stop(self) -> Plan[JobResult]:
        return self.power("stop")

    def reboot(self, *, grace: int | None = None) -> Plan[JobResult]:
        return self._power("reboot", grace=grace)

    def reset(self) -> Plan[JobResult]:
        return self.power("reset")

    def suspend(self) -> Plan[JobResult]:
        return self.power("suspend")

    def resume(self) -> Plan[JobResult]:
        return self.power("resume")

    def power(self, action: PowerAction) -> Plan[JobResult]:
        return self._power(power_rules.power_action(action))

    def _power(
        self, action: PowerAction, *, grace: int | None = None, force: bool = False
    ) -> Plan[JobResult]:
        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            if status := power_rules.already(action, guest):
                draft.summary = f"{guest} on {guest.node} is already {status}"
                return
            if not power_rules.passes_lock(action, guest):
                draft.block_if_locked(guest)
            if obstacle := power_rules.obstacle(action, guest, force=force):
                draft.give_up(obstacle.kind, obstacle.message)
            if guest.kind == "container" and action in ("suspend", "resume"):
                draft.warnings.append("suspending containers is experimental in Proxmox VE")
            if action == "shutdown" and state.ha_managed and not force:
                draft.warnings.append(f"HA stops {guest} by force if it does not shut down in time")
            call = power_rules.call_for(action, guest)
            draft.add(
                f"{VERBS[call]} {guest}",
                lambda api: send_power(api, guest, call, grace=grace, force=force),
                settle=lambda runner: settle_power(runner, call, grace),
            )

        return self._plan(VERBS[action], fill)


def send_power(
    api: Api,
    guest: GuestInfo,
    action: PowerAction,
    *,
    grace: int | None = None,
    force: bool = False,
) -> object:
    status = guest_api(api, guest).status
    match action:
        case "start":
            return status.start.post()
        case "shutdown":
            return status.shutdown.post(timeout=grace, forceStop=force or None)
        case "stop":
            return status.stop.post()
        case "reboot":
            return status.reboot.post(timeout=grace)
        case "reset":
            return api.nodes(guest.node).qemu(guest.vmid).status.reset.post()
        case "suspend":
            return status.suspend.post()
        case "resume":
            return status.resume.post()


def settle_power(runner: Runner, action: PowerAction, grace: int | None = None) -> None:
    """An HA task only files a request, and a VM's reboot task ends when the VM is down."""
    if runner.queued_by_ha or action == "reboot":
        goal = "stopped" if action in ("shutdown", "stop") else "running"
        runner.until(
            f"be {goal}", lambda guest: guest.status == goal, patience=PATIENCE + (grace or 0)
        )


def add_stop_first(draft: Draft, state: GuestState, *, stop: bool) -> None:
    """For the jobs that destroy a guest's disks: it has to be unprotected and stopped."""
    guest = state.info
    draft.block_if_locked(guest)
    if state.config.protection:
        draft.block("protection", f"{guest} is protected: turn its protection off first")
    if state.stopped:
        return
    if not stop:
        draft.block("state", f"{guest} is {guest.status}: shut it down first, or ask to stop it")
        return
    draft.summary = f"stop and {draft.summary}"
    draft.add(
        f"stop {guest}",
        lambda api: send_power(api, guest, "stop"),
        settle=lambda runner: settle_power(runner, "stop"),
    )
