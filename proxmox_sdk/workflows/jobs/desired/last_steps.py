"""The steps for a guest that earlier steps make, move or switch, which no job's plan foresees."""

from __future__ import annotations

from typing import Any

from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.info import GuestInfo, sid_of
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.send_config import send_config
from proxmox_sdk.workflows.jobs.desired.clone_mark import marked, unmarked


async def add_unmarking(draft: AsyncDraft, guest: GuestInfo, description: str | None) -> None:
    notes = {"description": text} if (text := unmarked(description)) else {}
    await draft.add(
        f"note that {guest} is finished",
        lambda api: send_config(api, guest, notes, delete=() if notes else ["description"]),
        stored=StoredConfig(guest.kind, {"description": marked(description)}),
    )


async def add_ha(draft: AsyncDraft, guest: GuestInfo, *, is_running: bool) -> None:
    sid = sid_of(guest)
    state: Any = "started" if is_running else "stopped"
    await draft.add(
        f"put {guest} under HA as {state}",
        lambda api: api.cluster.ha.resources.post(sid=sid, state=state),
    )
