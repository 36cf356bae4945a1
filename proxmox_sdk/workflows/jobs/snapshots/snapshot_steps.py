"""The steps that take and delete a snapshot, with what would stop them."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from proxmox_sdk.core.process.async_primitives import together
from proxmox_sdk.workflows.engine.draft import AsyncDraft, AsyncFollowUp
from proxmox_sdk.workflows.guests.config import GuestConfig, GuestState
from proxmox_sdk.workflows.guests.disks import attached_among, listed, settings_of, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def add_snapshot_step(
    draft: AsyncDraft,
    state: GuestState,
    name: str,
    description: str | None,
    *,
    memory: bool,
    settle: AsyncFollowUp | None = None,
) -> None:
    guest = state.info
    draft.block_if_locked(guest)
    if guest.template:
        draft.block("template", f"{guest} is a template, which cannot have snapshots")
    with_memory = memory and guest.kind == "vm" and not state.stopped
    if memory and not with_memory:
        draft.warnings.append("only a running VM's snapshot can include memory")
    is_taken, obstacles = await together(
        partial(_is_taken, draft.api, state, name),
        partial(_unsupported, draft.api, state, with_memory=with_memory),
    )
    if is_taken:
        draft.block("exists", f"{guest} already has a snapshot {name!r}")
    for why in obstacles:
        draft.block("unsupported", why)

    async def send(api: AsyncApi) -> object:
        node = api.nodes(guest.node)
        if guest.kind == "container":
            snapshots = node.lxc(guest.vmid).snapshot
            return await snapshots.post(snapname=name, description=description)
        return await node.qemu(guest.vmid).snapshot.post(
            snapname=name, description=description, vmstate=with_memory or None
        )

    draft.undo_by("guest.delete_snapshot", {"name": name}, unless_changed=[f"snapshot:{name}"])
    await draft.add(f"take snapshot {name} of {guest}", send, settle=settle)


async def _is_taken(api: AsyncApi, state: GuestState, name: str) -> bool:
    with suppress(*UNREADABLE):
        return any(each.name == name for each in await list_snapshots(api, state.info))
    return False


async def _unsupported(api: AsyncApi, state: GuestState, *, with_memory: bool) -> list[str]:
    async def in_effect() -> GuestConfig:
        """What is pending is no part of the snapshot."""
        config = state.config
        return (
            config if state.stopped else await guest_api(api, state.info).config.get(current=True)
        )

    try:
        config, storages = await together(in_effect, partial(foresight.storage_settings, api))
    except UNREADABLE:
        return []
    settings, reasons = settings_of(config), []
    attached = attached_among(volumes_in(settings))
    if plain := listed(foresight.lacking_snapshots(storages, attached)):
        reasons.append(
            f"there can be no snapshot of {plain}: raw images in a directory, plain LVM volumes, "
            "devices and bind mounts have none"
        )
    unsaved = [key for key in settings if re.fullmatch(r"amd-sev|intel-tdx|virtiofs\d+", key)]
    if with_memory and unsaved:
        reasons.append(f"the memory of a VM with {listed(unsaved)} cannot be saved")
    return reasons


async def add_deletion(draft: AsyncDraft, guest: GuestInfo, name: str) -> None:
    draft.cannot_undo("a deleted snapshot is gone for good")
    await draft.add(
        f"delete snapshot {name} of {guest}",
        lambda api: guest_api(api, guest).snapshot(name).delete(),
    )
