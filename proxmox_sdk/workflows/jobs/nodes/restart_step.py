"""Sends a node's reboot once, and follows it until the node and its guests are back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import OutcomeUnknownError, ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.results import JobResult, OnProgress, RunOptions
from proxmox_sdk.workflows.engine.runner import AsyncRunner, take_steps
from proxmox_sdk.workflows.guests.cluster_listing import why_hidden
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE, guest_api, list_guests
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import blocked
from proxmox_sdk.workflows.jobs.migrate.ha_placement import is_managed
from proxmox_sdk.workflows.jobs.migrate.residents import residents, running_on
from proxmox_sdk.workflows.jobs.nodes.comeback import AsyncComeback, wait_out
from proxmox_sdk.workflows.jobs.nodes.last_checks import last_obstacles
from proxmox_sdk.workflows.phrases import some
from proxmox_sdk.workflows.preflight import foresight

if TYPE_CHECKING:
    from collections.abc import Collection

    from proxmox_sdk.api._async import AsyncApi

# Seconds for a node to start its guests, which it does one after another.
_TO_START = 900.0


class AsyncRestart:
    def __init__(self, api: AsyncApi, node: str) -> None:
        self._api, self._node = api, node
        self._comeback = AsyncComeback(api, node)
        self._may_run: set[int] = set()
        self._starting: list[AsyncTracker] = []
        self._lost_reply = ""
        self._on_progress: OnProgress = None

    async def plan_interruption(self, draft: AsyncDraft) -> None:
        """Accept that the guests which run now go down with the node, and say which they are."""
        api, node = self._api, self._node
        running = await running_on(api, node)
        managed = {guest.vmid for guest in await list_guests(api) if is_managed(guest)}
        self._may_run = {guest.vmid for guest in running}

        async def starts_again(guest: GuestInfo) -> bool:
            return guest.vmid in managed or bool((await guest_api(api, guest).config.get()).onboot)

        answers = await map_bounded(starts_again, running, READS_AT_ONCE)
        fates = dict(zip(running, answers, strict=True))
        self._starting = [AsyncTracker(api, guest) for guest in running if fates[guest]]
        if running:
            names = ", ".join(map(str, running))
            draft.warnings.append(
                f"the reboot interrupts {names}: to spare them, {giving('drain')}"
            )
        if staying_off := ", ".join(str(guest) for guest in running if not fates[guest]):
            draft.warnings.append(f"without onboot, {staying_off} will not start again")
        if why := await why_hidden(api):
            draft.warnings.append(f"{node} may run guests that this user cannot see: {why}")

    async def add_to(self, draft: AsyncDraft) -> AsyncCarryOut[JobResult]:
        node = self._node
        await draft.add(
            f"reboot {node}",
            lambda api: api.nodes(node).status.post(command="reboot"),
            perform=self._send,
            settle=self._await_boot,
        )
        draft.finish = self._await_service
        draft.cannot_undo("a node that has rebooted stays so")

        async def carry_out(draft: AsyncDraft, options: RunOptions) -> JobResult:
            self._on_progress = options.get("on_progress")
            return await take_steps(draft, options)

        return carry_out

    async def _send(self, runner: AsyncRunner, action: AsyncAction) -> None:
        await self._comeback.note()
        found = await last_obstacles(self._api, self._node, self._may_run, self._on_progress)
        if found:
            raise blocked(action.summary, found)
        await self._comeback.note_boot()
        try:
            await runner.perform(action)
        except OutcomeUnknownError as error:
            # The node may have gone before its reply. Its uptime will tell.
            self._lost_reply = f" (its reply was lost: {error.message})"

    async def _await_boot(self, runner: AsyncRunner) -> None:
        node = self._node
        step = f"wait for {node} to restart"
        if lack := await wait_out(self._comeback.lacks_new_boot, self._on_progress, step):
            raise OutcomeUnknownError(
                f"the reboot was sent{self._lost_reply}, and no restart was seen: {lack}",
                advice=f"It may still do so. Look at the console of {node} before you repeat this.",
            )

    async def _await_service(self, runner: AsyncRunner) -> None:
        node, step = self._node, f"wait until {self._node} is in service"
        lack = await wait_out(self._comeback.lacks_readiness, self._on_progress, step)
        if lack := lack or await wait_out(self._lacks_guests, self._on_progress, step, _TO_START):
            raise ProxmoxError(f"{node} has restarted, but is not back in service: {lack}")

    async def _lacks_guests(self) -> str | None:
        states = await map_bounded(lambda it: it.look(), self._starting, READS_AT_ONCE)
        pairs = zip(self._starting, states, strict=True)
        self._starting = [tracker for tracker, state in pairs if state.stopped]
        waiting = [tracker.info for tracker in self._starting]
        return f"{some(waiting)} did not start yet" if waiting else None


async def warn_of_starts(draft: AsyncDraft, node: str, leaving: Collection[int]) -> None:
    """A boot starts each guest that has onboot, even one that was stopped for a reason."""
    api = draft.api
    with foresight.checking(draft, f"the stopped guests of {node}"):
        spared = {*leaving, *(it.vmid for it in await list_guests(api) if is_managed(it))}
        stopped = [
            guest
            for guest in await residents(api, node)
            if guest.status == "stopped" and not (guest.template or guest.vmid in spared)
        ]
        configs = await map_bounded(
            lambda it: guest_api(api, it).config.get(), stopped, READS_AT_ONCE
        )
        pairs = zip(stopped, configs, strict=True)
        if names := ", ".join(str(guest) for guest, config in pairs if config.get("onboot")):
            draft.warnings.append(f"with onboot, the stopped {names} will start with {node}")
