"""Finds the other guests that use a volume, which Proxmox VE erases without looking."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import DeadlineError, ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.shared_reads import memo_of, sharing_reads
from proxmox_sdk.workflows.guests.cluster_listing import why_hidden
from proxmox_sdk.workflows.guests.disks import GuestVolume, listed
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import (
    READS_AT_ONCE,
    guest_api,
    list_guests,
    list_nodes,
    offline_among,
)
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.health.volume_uses import StoredDisk, Uses
from proxmox_sdk.workflows.phrases import some
from proxmox_sdk.workflows.preflight.foresight import storage_settings

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import StorageConfig

# Guests share these on purpose, and Proxmox VE cannot erase one.
_OF_LUNS = ("iscsi", "iscsidirect")
# Seconds for which the deletions of one job go by the same reading of another guest.
_FRESH = 60.0


async def block_if_shared(
    draft: AsyncDraft, guest: GuestInfo, volumes: Iterable[GuestVolume], fate: str = "erased"
) -> None:
    """A disk that was handed to another guest by hand keeps the name of its first.

    Each guest that can reach one of the volumes is read once, however many these are.
    """
    unique = {each.volid: each for each in volumes if each.storage}
    storages = await storage_settings(draft.api) if unique else {}
    disks = [(each, storages.get(each.storage)) for each in unique.values()]
    disks = [(disk, row) for disk, row in disks if not (row and row.type in _OF_LUNS)]
    if not disks:
        return
    others = [
        other
        for other in await list_guests(draft.api)
        if other.vmid != guest.vmid and any(_reaches(other, guest, row) for _, row in disks)
    ]
    answers = list(zip(others, await _read_uses(draft.api, others), strict=True))
    for disk, row in disks:
        stored = StoredDisk(disk.volid, guest.node, True, guest.vmid)
        if users := listed(
            other
            for other, uses in answers
            if uses and _reaches(other, guest, row) and _is_attached(disk, stored, uses)
        ):
            draft.block(
                "loss",
                f"{disk.volid} would be {fate}, but is also used by {users}: detach it there first",
            )
    what = "the volume" if len(disks) == 1 else "the volumes"
    if unread := [other for other, uses in answers if uses is None]:
        draft.warnings.append(f"{some(unread)} could not be read, and may use {what} too")
    if why := await why_hidden(draft.api):
        draft.warnings.append(f"a guest that this user cannot see may use {what} too: {why}")


def _reaches(other: GuestInfo, guest: GuestInfo, storage: StorageConfig | None) -> bool:
    """A storage that this user does not see may be shared."""
    if storage is None or other.node == guest.node:
        return True
    return bool(storage.shared) and (not storage.nodes or other.node in words(storage.nodes))


def _is_attached(disk: GuestVolume, stored: StoredDisk, uses: Uses) -> bool:
    # A linked clone only builds on it, and on some storages outlives it.
    return uses.is_in_a_path(stored.name) or any(
        not (each.unused_as or (disk.is_base and each.volid != disk.volid))
        for each in uses.of(stored)
    )


async def _read_uses(api: AsyncApi, guests: Sequence[GuestInfo]) -> list[Uses | None]:
    """None for a guest that cannot be read."""
    # A guest's status is also unknown in its first seconds.
    is_doubtful = any(each.status == "unknown" for each in guests)
    offline = offline_among(await list_nodes(api)) if is_doubtful else frozenset()

    memo: dict[object, tuple[float, Uses]] = memo_of(api)

    async def read(guest: GuestInfo) -> Uses | None:
        if guest.node in offline:
            return None
        if (known := memo.get(key := (Uses, guest.vmid))) and monotonic() - known[0] < _FRESH:
            return known[1]
        try:
            rows = await guest_api(sparing, guest).pending.get()
        except DeadlineError:
            raise
        except ProxmoxError:
            return None
        uses = Uses()
        uses.note(guest, [(it.key or "", text) for it in rows for text in (it.value, it.pending)])
        memo[key] = monotonic(), uses
        return uses

    with sharing_reads(api) as sparing:
        return await map_bounded(read, guests, READS_AT_ONCE)
