"""Reads what it takes to say what a prepared request would do."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from proxmox_sdk import catalog
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows._async.lookup import current_info, guest_api, list_guests
from proxmox_sdk.workflows.guest_config import identity_marks
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.previews import Preview, guest_ids, preview_of, reading_for

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def preview(api: AsyncApi, request: catalog.Request) -> Preview:
    guests, before, gaps = [], None, []
    try:
        guests = await _guests(api, request)
    except ProxmoxError as error:
        gaps.append(f"The guest could not be identified: {error.message}")
    try:
        before = await _present_settings(api, request)
    except ProxmoxError as error:
        gaps.append(f"The present values could not be read: {error.message}")
    return preview_of(request, guests, await _identity(api, guests), before, gaps)


async def _identity(api: AsyncApi, guests: list[GuestInfo]) -> tuple[str, ...]:
    if guests and guests[0].status != "unknown":
        with suppress(ProxmoxError):
            return tuple(sorted(identity_marks(await guest_api(api, guests[0]).config.get())))
    return ()


async def _guests(api: AsyncApi, request: catalog.Request) -> list[GuestInfo]:
    ids, place, guests = guest_ids(request), request.path_values, []
    if "vmid" in place and (vmid := place["vmid"]).isdecimal():
        # Its node knows the name now, where the cluster's list can be ten seconds old.
        is_vm = "/qemu/" in request.operation.path
        guest = GuestInfo(int(vmid), "vm" if is_vm else "container", place["node"])
        guests.append(await current_info(api, guest))
        ids.discard(guest.vmid)
    if ids:
        guests += [guest for guest in await list_guests(api) if guest.vmid in ids]
    return guests


async def _present_settings(api: AsyncApi, request: catalog.Request) -> dict[str, Any] | None:
    reading = reading_for(request)
    if reading is None:
        return None
    data = (await api._session.send(Call("GET", request.call.path))).data
    if not isinstance(data, dict):
        return None
    return request.operation.masked_arguments(reading.masked_result(data))
