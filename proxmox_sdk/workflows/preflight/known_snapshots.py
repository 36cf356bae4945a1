"""Reads which snapshots a guest has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.matching import suggestion
from proxmox_sdk.workflows.guests.snapshot import Snapshot
from proxmox_sdk.workflows.job_errors import UNREADABLE

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def list_snapshots(api: AsyncApi, guest: GuestInfo) -> list[Snapshot]:
    snapshots = [
        Snapshot(
            name=row.name,
            description=(row.description or "").rstrip("\n"),
            created=row.snaptime or None,
            parent=row.parent,
            includes_memory=bool(getattr(row, "vmstate", False)),
        )
        for row in await guest_api(api, guest).snapshot.get()
        if row.name and row.name != "current"
    ]
    return sorted(snapshots, key=lambda snapshot: snapshot.created or 0)


async def existing_snapshot(draft: AsyncDraft, guest: GuestInfo, name: str) -> Snapshot:
    try:
        snapshots = {each.name: each for each in await list_snapshots(draft.api, guest)}
    except UNREADABLE:
        return Snapshot(name)
    if name not in snapshots:
        draft.give_up("missing", f"{guest} has no snapshot {name!r}.{suggestion(name, snapshots)}")
    return snapshots[name]
