"""The plan that makes a guest from a backup."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan, drafted
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.jobs.restore import restore_request
from proxmox_sdk.workflows.jobs.restore.saved_guest import SavedGuest
from proxmox_sdk.workflows.jobs.restore.storage_layout import all_on
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import check_pool
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, candidate_nodes, place
from proxmox_sdk.workflows.volumes import Volume, backup_origin

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


class AsyncRestorePlans:
    _api: AsyncApi

    async def restore(
        self,
        backup: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        storage: str | None = None,
        pool: str | None = None,
        unique: bool | None = None,
        start: bool = False,
    ) -> AsyncPlan[AsyncGuest]:
        volid = str(backup).strip()
        kind, original = backup_origin(volid)
        pool = None if pool is None else inputs.pool_name(pool)
        new = AsyncNewGuest(self._api, kind, None, vmid, start=start)
        fresh_macs = (vmid is None or vmid != original) if unique is None else unique

        async def fill(draft: AsyncDraft) -> None:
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
            await restore_request.foresee_refusals(
                draft, saved, layout, start=start, privileged=False
            )
            await check_pool(draft, pool)
            if saved:
                await restore_request.check_room(draft, host, saved, layout)
                new.tracker.info = replace(new.info, name=saved.name)
                if lacking := listed(each.key for each in saved.left_out):
                    fate = "the new VM lacks" if kind == "vm" else "stays empty"
                    draft.warnings.append(f"the backup has no data of {lacking}, which {fate}")
            draft.summary += f" on {host}"
            await new.add_creation(
                draft,
                host,
                f"{draft.summary}, {layout}",
                lambda api: restore_request.send_restore(
                    api, new.info, str(file), layout, saved, unique=fresh_macs, pool=pool
                ),
            )
            await restore_request.add_later_steps(draft, new.tracker, layout)
            await new.add_start(draft, host)
            await new.check_rights(draft, pool)

        draft = await drafted(AsyncDraft(self._api, f"restore {volid} as {new.label}"), fill)
        return AsyncPlan(draft, new.for_handle())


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
