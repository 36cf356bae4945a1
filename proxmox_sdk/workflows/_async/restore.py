"""The plan that makes a guest from a backup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows._async.backup import send_restore
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.new_guest import AsyncNewGuest
from proxmox_sdk.workflows._async.placement import DISK_CONTENT, candidate_nodes, place
from proxmox_sdk.workflows._async.plan import AsyncPlan, drafted
from proxmox_sdk.workflows.volumes import Volume, backup_origin

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows._async.guest import AsyncGuest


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
        new = AsyncNewGuest(self._api, kind, None, vmid, start=start)
        fresh_macs = (vmid is None or vmid != original) if unique is None else unique

        async def fill(draft: AsyncDraft) -> None:
            seen_on = backup.node if isinstance(backup, Volume) else None
            nodes = await candidate_nodes(draft, node or seen_on)
            host, store, _ = await place(
                draft, nodes, DISK_CONTENT[kind], storage, ("backup", volid)
            )
            draft.summary += f" on {host}"
            await new.add_creation(
                draft,
                host,
                f"{draft.summary}, storage {store}",
                lambda api: send_restore(api, new.info, volid, store, unique=fresh_macs, pool=pool),
            )
            await new.add_start(draft, host)

        draft = await drafted(AsyncDraft(self._api, f"restore {volid} as {new.label}"), fill)
        return AsyncPlan(draft, new.for_handle())
