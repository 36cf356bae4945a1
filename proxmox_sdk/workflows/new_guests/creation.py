"""What creating, cloning and restoring share: a free id, a start and a handle."""

from __future__ import annotations

import random
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.draft import (
    AsyncAction,
    AsyncCarryOut,
    AsyncDraft,
    AsyncPerform,
    AsyncStepCall,
)
from proxmox_sdk.workflows.engine.results import RunOptions
from proxmox_sdk.workflows.engine.runner import AsyncRunner, take_steps
from proxmox_sdk.workflows.exec.reported_addresses import wait_for_addresses
from proxmox_sdk.workflows.guests.handle import AsyncGuest
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.lookup import guest_api, list_guests
from proxmox_sdk.workflows.guests.matching import filtered
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.power.power_steps import send_power, settle_power
from proxmox_sdk.workflows.new_guests import free_ids
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, numbered
from proxmox_sdk.workflows.new_guests.rights_check import check_later_steps
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

ID_ATTEMPTS = 10
_WIDEST_SKIP = 64


class AsyncNewGuest:
    """A guest that a plan will make. Steps read `info` when sent, as a free id can change."""

    def __init__(
        self,
        api: AsyncApi,
        kind: GuestKind,
        name: str | None,
        vmid: int | None,
        *,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> None:
        vmid = inputs.whole_number("a guest's id", vmid, 100, 999_999_999)
        if wait_for_address and not start:
            raise InvalidRequestError(f"a guest has no address until it runs: {giving('start')}")
        self.tracker = AsyncTracker(api, GuestInfo(vmid or 0, kind, "", name, "stopped"))
        self.label = name or f"a new {self.info.noun}"
        if vmid is not None:
            self.label = str(self.info)
        self._chosen_id = vmid is not None
        self._start = start
        self._wait_for_address = wait_for_address

    @property
    def info(self) -> GuestInfo:
        return self.tracker.info

    async def add_creation(
        self,
        draft: AsyncDraft,
        node: str,
        summary: str,
        send: AsyncStepCall,
        perform: AsyncPerform = AsyncRunner.perform,
        late: tuple[str, ...] = (),
    ) -> None:
        """Add the step that takes the id and makes the guest on `node`."""
        vmid = self.info.vmid or await draft.api.cluster.nextid.get()
        self.tracker.info = replace(self.info, vmid=vmid, node=node)
        if self._chosen_id and not await is_free(draft.api, vmid):
            draft.block("exists", f"a guest with the id {vmid} already exists")
        if name := self.info.name:
            alike = filtered(await list_guests(draft.api), name)
            if twins := [each for each in alike if (each.name or "").lower() == name.lower()]:
                draft.warnings.append(f"{twins[0]} has the same name, so use ids for the two")

        async def create(runner: AsyncRunner, action: AsyncAction) -> None:
            if self._chosen_id:
                await perform(runner, action)
            else:
                await self._with_free_id(runner, action, perform)

        draft.tracker = self.tracker
        draft.creates = True
        lost = "whatever has been written in it since it was made is lost"
        draft.undo_by(
            "guest.delete", {"stop": True}, unless_changed=["config", "snapshots"], note=lost
        )
        draft.free_id = not self._chosen_id
        await draft.add(summary, send, perform=create, late=late)

    async def add_resize(self, draft: AsyncDraft, node: str, disk: str, size: str | None) -> None:
        """`size` is what `growth` gave."""
        key: Any = disk  # The generated keyword lists every disk's name.
        if size:
            await draft.add(
                f"grow {disk} of {self.label} {'by' if '+' in size else 'to'} {size.lstrip('+')}",
                lambda api: guest_api(api, replace(self.info, node=node)).resize.put(
                    disk=key, size=size
                ),
            )

    def check_address(self, draft: AsyncDraft, guest: NewSettings) -> None:
        """Block a wait for an address that a guest with this config cannot report."""
        if not self._wait_for_address:
            return
        # A card that is passed through is none of the config's own.
        if not numbered(guest.values, "net", "hostpci", "usb"):
            draft.block("unsupported", f"{self.label} has no network card, so it gets no address")
        if self.info.kind == "vm" and guest.parts("agent").get("enabled") != "1":
            draft.block(
                "unsupported", "only its agent tells a VM's address, and config turns that off"
            )

    async def check_rights(self, draft: AsyncDraft, pool: str | None) -> None:
        """Block a job that may make the guest, but not take the steps that follow."""
        await check_later_steps(draft, self.info, pool)

    async def add_start(self, draft: AsyncDraft, node: str) -> None:
        # Its own step, since a `start` parameter that fails does not fail the task.
        if self._start:
            draft.summary += Deed(" and start it", " and started it")
            await draft.add(
                f"start {self.label}",
                lambda api: send_power(api, replace(self.info, node=node), "start"),
                settle=lambda runner: settle_power(runner, "start"),
            )
        if self._wait_for_address:
            draft.finish = wait_for_addresses

    def for_handle(self) -> AsyncCarryOut[AsyncGuest]:
        async def carry_out(draft: AsyncDraft, options: RunOptions) -> AsyncGuest:
            return AsyncGuest(self.tracker, creation=await take_steps(draft, options))

        return carry_out

    async def _with_free_id(
        self, runner: AsyncRunner, action: AsyncAction, perform: AsyncPerform
    ) -> None:
        api = self.tracker.api
        cluster = api._session.settings.addresses[0]
        held: list[int] = []
        try:
            for attempt in range(ID_ATTEMPTS):
                # Clients that keep colliding spread out, or only one would win each round.
                skip = random.randrange(min(2 ** max(attempt - 1, 0), _WIDEST_SKIP))
                vmid = await _claim(api, cluster, held, skip)
                self.tracker.info = replace(self.info, vmid=vmid)
                try:
                    return await perform(runner, action)
                except ProxmoxError as error:
                    if attempt == ID_ATTEMPTS - 1 or not free_ids.is_collision(error, vmid):
                        raise
        finally:
            for vmid in held:
                free_ids.release(cluster, vmid)


async def _claim(api: AsyncApi, cluster: str, held: list[int], skip: int) -> int:
    candidate = await api.cluster.nextid.get() + skip
    taken: set[int] = set()
    while True:
        candidate = free_ids.claim(cluster, candidate, taken)
        held.append(candidate)
        # Asked after claiming, since a job of ours may have used the id and let go meanwhile.
        if await is_free(api, candidate):
            return candidate
        # Past a gap may lie thousands of ids in use, too many to ask about one by one.
        taken = taken or {guest.vmid for guest in await list_guests(api)}


async def is_free(api: AsyncApi, vmid: int) -> bool:
    try:
        await api.cluster.nextid.get(vmid=vmid)
    except ProxmoxError as error:
        if free_ids.is_collision(error, vmid):
            return False
        if not isinstance(error, UNREADABLE):
            raise
    return True
