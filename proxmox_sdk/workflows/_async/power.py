"""Plans that start and stop a guest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows import power_rules
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows._async.lookup import guest_api
from proxmox_sdk.workflows._async.plan import AsyncPlan
from proxmox_sdk.workflows._async.runner import PATIENCE, AsyncRunner
from proxmox_sdk.workflows.guest_config import GuestState
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.power_rules import VERBS, PowerAction
from proxmox_sdk.workflows.results import JobResult

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


class AsyncPowerPlans(AsyncGuestPlans):
    async def start(self) -> AsyncPlan[JobResult]:
        return await self.power("start")

    async def shutdown(
        self, *, grace: int | None = None, force: bool = False
    ) -> AsyncPlan[JobResult]:
        return await self._power("shutdown", grace=grace, force=force)

    async def stop(self) -> AsyncPlan[JobResult]:
        return await self.power("stop")

    async def reboot(self, *, grace: int | None = None) -> AsyncPlan[JobResult]:
        return await self._power("reboot", grace=grace)

    async def reset(self) -> AsyncPlan[JobResult]:
        return await self.power("reset")

    async def suspend(self) -> AsyncPlan[JobResult]:
        return await self.power("suspend")

    async def resume(self) -> AsyncPlan[JobResult]:
        return await self.power("resume")

    async def power(self, action: PowerAction) -> AsyncPlan[JobResult]:
        return await self._power(power_rules.power_action(action))

    async def _power(
        self, action: PowerAction, *, grace: int | None = None, force: bool = False
    ) -> AsyncPlan[JobResult]:
        async def fill(draft: AsyncDraft, state: GuestState) -> None:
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
            await draft.add(
                f"{VERBS[call]} {guest}",
                lambda api: send_power(api, guest, call, grace=grace, force=force),
                settle=lambda runner: settle_power(runner, call, grace),
            )

        return await self._plan(VERBS[action], fill)


async def send_power(
    api: AsyncApi,
    guest: GuestInfo,
    action: PowerAction,
    *,
    grace: int | None = None,
    force: bool = False,
) -> object:
    status = guest_api(api, guest).status
    match action:
        case "start":
            return await status.start.post()
        case "shutdown":
            return await status.shutdown.post(timeout=grace, forceStop=force or None)
        case "stop":
            return await status.stop.post()
        case "reboot":
            return await status.reboot.post(timeout=grace)
        case "reset":
            return await api.nodes(guest.node).qemu(guest.vmid).status.reset.post()
        case "suspend":
            return await status.suspend.post()
        case "resume":
            return await status.resume.post()


async def settle_power(runner: AsyncRunner, action: PowerAction, grace: int | None = None) -> None:
    """An HA task only files a request, and a VM's reboot task ends when the VM is down."""
    if action in ("reset", "suspend"):
        return
    goal = runner.expected = "stopped" if action in ("shutdown", "stop") else "running"
    if runner.queued_by_ha or action == "reboot":
        await runner.until(
            f"be {goal}", lambda guest: guest.status == goal, patience=PATIENCE + (grace or 0)
        )


async def add_stop_first(draft: AsyncDraft, state: GuestState, *, stop: bool) -> None:
    """For the jobs that destroy a guest's disks: it has to be unprotected and stopped."""
    guest = state.info
    if state.config.protection:
        draft.block("protection", f"{guest} is protected: turn its protection off first")
    if state.stopped:
        return
    if not stop:
        draft.block("state", f"{guest} is {guest.status}: shut it down first, or ask to stop it")
        return
    draft.summary = f"stop and {draft.summary}"
    await draft.add(
        f"stop {guest}",
        lambda api: send_power(api, guest, "stop"),
        settle=lambda runner: settle_power(runner, "stop"),
    )
