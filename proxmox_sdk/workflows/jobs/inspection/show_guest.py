"""Gathers everything about one guest."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from proxmox_sdk.core.errors import NodeUnreachableError, ProxmoxError
from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.exec.reported_addresses import list_addresses
from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.backup.stored_backups import list_backups
from proxmox_sdk.workflows.jobs.inspection.detail_types import GuestDetails, PendingChange
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.volumes import Volume

_PARTS = ("config", "pending", "snapshots", "addresses", "last_backup", "recent_tasks")
_RECENT_TASKS = 10


@guest_reading(
    section="Look",
    operations=["*_config_get"],
    privileges="VM.Audit",
    synonyms="info, inspect, describe, status, settings, ip address",
    command="show",
    tool="guest_details",
)
async def details(tracker: AsyncTracker) -> GuestDetails:
    """Show one guest's status, config, snapshots, addresses, last backup and recent tasks."""
    try:
        state = await tracker.look()
    except NodeUnreachableError as error:
        return GuestDetails(tracker.info, unavailable=dict.fromkeys(_PARTS, str(error)))
    api, guest = tracker.api, state.info
    unavailable: dict[str, str] = {}

    @contextmanager
    def optional(part: str) -> Iterator[None]:
        try:
            yield
        except ProxmoxError as error:
            unavailable[part] = str(error)

    snapshots, addresses, recent = [], [], []
    backups: list[Volume] = []
    config: dict[str, str] = {}
    with optional("config"):
        config = dict(sorted(shown(state.config.to_dict()).items()))
    pending: list[PendingChange] = []
    with optional("pending"):
        stored = await read_stored(api, guest, state.config)
        now, then = shown(stored.current), shown(stored.next)
        pending = [
            PendingChange(key, now.get(key), then.get(key)) for key in sorted(stored.pending)
        ]
    with optional("snapshots"):
        snapshots = await list_snapshots(api, guest)
    with optional("addresses"):
        addresses = await list_addresses(api, guest)
    with optional("last_backup"):
        backups, gaps = await list_backups(api, guest)
        if gaps:
            unavailable["last_backup"] = "; ".join(gaps)
    with optional("recent_tasks"):
        tasks = api.nodes(guest.node).tasks
        recent = await tasks.get(vmid=guest.vmid, source="all", limit=_RECENT_TASKS)
    return GuestDetails(
        guest=guest,
        config=config,
        snapshots=tuple(snapshots),
        addresses=tuple(addresses),
        last_backup=backups[0] if backups else None,
        recent_tasks=tuple(recent),
        unavailable=unavailable,
        pending=tuple(pending),
    )
