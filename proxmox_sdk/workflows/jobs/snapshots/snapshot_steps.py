"""The step that takes a snapshot, with what would stop it."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.draft import AsyncDraft, AsyncFollowUp
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.disks import listed, settings_of, volumes_in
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
    with suppress(*UNREADABLE):
        if any(each.name == name for each in await list_snapshots(draft.api, guest)):
            draft.block("exists", f"{guest} already has a snapshot {name!r}")
    with_memory = memory and guest.kind == "vm" and not state.stopped
    if memory and not with_memory:
        draft.warnings.append("only a running VM's snapshot can include memory")
    with suppress(*UNREADABLE):
        await _block_if_unsupported(draft, state, with_memory=with_memory)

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


async def _block_if_unsupported(draft: AsyncDraft, state: GuestState, *, with_memory: bool) -> None:
    config = state.config
    if not state.stopped:  # What is pending is no part of the snapshot.
        config = await guest_api(draft.api, state.info).config.get(current=True)
    settings = settings_of(config)
    attached = [each for each in volumes_in(settings) if not (each.is_unused or each.is_cloud_init)]
    if plain := listed(await foresight.without_snapshots(draft.api, attached)):
        draft.block(
            "unsupported",
            f"there can be no snapshot of {plain}: raw images in a directory, plain LVM volumes, "
            "devices and bind mounts have none",
        )
    unsaved = [key for key in settings if re.fullmatch(r"amd-sev|intel-tdx|virtiofs\d+", key)]
    if with_memory and unsaved:
        draft.block("unsupported", f"the memory of a VM with {listed(unsaved)} cannot be saved")
