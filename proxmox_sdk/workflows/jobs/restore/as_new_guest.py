"""Makes a new guest from a backup."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.lookup import list_guests
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.parameters import (
    Backup,
    NewId,
    NewNode,
    NewPool,
    RestoreStorage,
    Start,
)
from proxmox_sdk.workflows.jobs.restore import restore_request
from proxmox_sdk.workflows.jobs.restore.saved_guest import SavedGuest
from proxmox_sdk.workflows.jobs.restore.storage_layout import all_on
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import check_pool
from proxmox_sdk.workflows.phrases import Deed, some
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, candidate_nodes, place
from proxmox_sdk.workflows.volumes import Volume, backup_origin

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


@cluster_job(
    section="Keep and go back",
    operations=["*_post"],
    only_with=["archive", "restore"],
    also_reads=["node_storage_get"],
    privileges="VM.Backup, VM.Allocate and Datastore.AllocateSpace",
    synonyms="restore a backup, recover from backup, bring back from backup, qmrestore",
    tool="restore_guest",
)
async def restore(
    draft: AsyncDraft,
    backup: Backup,
    *,
    name: Annotated[str | None, Help("Its name. Default: the one in the backup.")] = None,
    node: NewNode = None,
    vmid: NewId = None,
    storage: RestoreStorage = None,
    pool: NewPool = None,
    unique: Annotated[bool | None, Help("New MAC addresses. Default: if the id is new.")] = None,
    start: Start = False,
) -> AsyncCarryOut[AsyncGuest]:
    """Make a new guest from a backup.

    This never overwrites a guest.
    """
    name = None if name is None else inputs.guest_name(name)
    volid = str(backup).strip()
    kind, original = backup_origin(volid)
    pool = None if pool is None else inputs.pool_name(pool)
    new = AsyncNewGuest(draft.api, kind, name, vmid, start=start)
    fresh_macs = (vmid is None or vmid != original) if unique is None else unique
    draft.summary = Deed("restore", "restored") + f" {volid} as {new.label}"
    seen_on = backup.node if isinstance(backup, Volume) else None
    nodes = await candidate_nodes(draft, node or seen_on)
    content, wanted = DISK_CONTENT[kind], ("backup", volid)
    host, store, file = await place(draft, nodes, content, storage, wanted)
    saved = await restore_request.read_backup(draft, host, kind, str(file))
    if saved and not storage:
        if (fitting := await _fitting_first(draft.api, nodes, host, saved)) != nodes:
            host, store, file = await place(draft, fitting, content, None, wanted)
        usable = await restore_request.usable_storages(draft.api, host, kind)
        layout = restore_request.lay_out(draft, saved, (), usable, host, store)
    else:
        layout = all_on(store, saved)
    await restore_request.foresee_refusals(draft, saved, layout, start=start, privileged=False)
    await check_pool(draft, pool)
    if saved:
        await restore_request.check_room(draft, host, saved, layout)
        new.tracker.info = replace(new.info, name=name or saved.name)
        if lacking := listed(each.key for each in saved.left_out):
            fate = "the new VM lacks" if kind == "vm" else "stays empty"
            draft.warnings.append(f"the backup has no data of {lacking}, which {fate}")
    draft.summary += f" on {host}"
    has_cards = saved is None or bool(saved.cards)
    macs = f", with {'new' if fresh_macs else 'the saved'} MAC addresses" if has_cards else ""
    naming = {"name" if kind == "vm" else "hostname": name}
    await new.add_creation(
        draft,
        host,
        f"{draft.summary}, {layout}{macs}",
        lambda api: restore_request.send_restore(
            api, new.info, str(file), layout, saved, unique=fresh_macs, pool=pool, **naming
        ),
    )
    if has_cards and vmid != original:
        await _warn_of_clash(draft, kind, original, saved, fresh_macs)
    await restore_request.add_later_steps(draft, new.tracker, layout)
    await new.add_start(draft, host)
    await new.check_rights(draft, pool)
    return new.for_handle()


async def _warn_of_clash(
    draft: AsyncDraft, kind: GuestKind, vmid: int | None, saved: SavedGuest | None, fresh_macs: bool
) -> None:
    try:
        guests = await list_guests(draft.api)
    except UNREADABLE:
        return
    original = next((each for each in guests if (each.kind, each.vmid) == (kind, vmid)), None)
    if original is None or original.template:
        return
    known = f" ({some(saved.static_addresses)})" if saved and saved.static_addresses else ""
    macs = "" if fresh_macs else "its MAC addresses, and "
    draft.warnings.append(
        f"{original} still exists, and the copy keeps {macs}any IP address that is set in its "
        f"config{known} or inside it. The two clash once both run"
    )


async def _fitting_first(
    api: AsyncApi, nodes: list[str], host: str, saved: SavedGuest
) -> list[str]:
    """`nodes`, with those that have the backup's storages in front, if `host` lacks one."""
    needed = {each.storage for each in saved.allocated if each.storage}

    async def fits(node: str) -> bool:
        usable = await restore_request.usable_storages(api, node, saved.kind)
        return usable is None or needed <= usable.keys()

    if await fits(host):
        return nodes
    fitting = [node for node in nodes if node != host and await fits(node)]
    return fitting + [node for node in nodes if node not in fitting]
