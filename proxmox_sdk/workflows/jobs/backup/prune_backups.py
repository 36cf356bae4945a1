"""Deletes a guest's older backups, each in a step of its own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.info import GuestInfo, api_type
from proxmox_sdk.workflows.jobs.backup import vzdump
from proxmox_sdk.workflows.jobs.parameters import (
    KeepDaily,
    KeepHourly,
    KeepLast,
    KeepMonthly,
    KeepWeekly,
    KeepYearly,
    PrunedStorage,
)
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.placement import place, storages

if TYPE_CHECKING:
    from proxmox_sdk.api.models import PruneDecision


@guest_job(
    section="Keep and go back",
    operations=["node_storage_content_item_delete"],
    replaces=["node_storage_prunebackups_delete"],
    also_reads=["node_storage_get", "node_storage_prunebackups_get"],
    privileges="VM.Backup and Datastore.AllocateSpace",
    risk="destructive",
    synonyms="delete old backups, backup retention, keep the last backups, clean up backups",
    example="web --keep-last 3 --dry-run",
    bulk="prune_backups",
)
async def prune_backups(
    draft: AsyncGuestDraft,
    *,
    keep_last: KeepLast = None,
    keep_hourly: KeepHourly = None,
    keep_daily: KeepDaily = None,
    keep_weekly: KeepWeekly = None,
    keep_monthly: KeepMonthly = None,
    keep_yearly: KeepYearly = None,
    storage: PrunedStorage = None,
) -> None:
    """Delete a guest's older backups, for good.

    Without a rule, each storage's own hold. Protected and renamed backups stay.
    """
    given = {
        "keep-last": keep_last,
        "keep-hourly": keep_hourly,
        "keep-daily": keep_daily,
        "keep-weekly": keep_weekly,
        "keep-monthly": keep_monthly,
        "keep-yearly": keep_yearly,
    }
    # The server takes a rule of 0 for none, so `keep_last=0` would not mean what it says.
    rules = {
        rule: count
        for rule, typed in given.items()
        if (count := inputs.whole_number(rule.replace("-", "_"), typed, 1))
    }
    state = await draft.look(Deed("prune", "pruned") + " the backups of")
    guest = state.info
    await foresight.require(draft, "pruning", f"/vms/{guest.vmid}", "VM.Backup")
    marked = {
        store: marks
        for store in await _storages_to_prune(draft, guest, storage)
        if (marks := await _marks_on(draft, guest, store, rules))
    }
    doomed = {
        store: volids
        for store, marks in marked.items()
        if (volids := [row.volid for row in marks if row.mark == "remove" and row.volid])
    }
    if rules and doomed and len(marked) > 1:
        # One may be the archive, for which these rules were never meant, and the only one to lose.
        advice = giving("storage", max(marked, key=lambda store: marked[store][-1].ctime or 0))
        draft.give_up("loss", f"{guest} has backups on {listed(marked)}: {advice}, or another")
    if not (doomed or draft.blockers):
        draft.nothing_to_do(f"{guest} has no backup to prune")
    for store, volids in doomed.items():
        await foresight.require(draft, "pruning", f"/storage/{store}", "Datastore.AllocateSpace")
        draft.summary += f", {len(volids)} on {store}"
        for volid in volids:
            await _add_deletion(draft, guest, store, volid)


async def _storages_to_prune(draft: AsyncDraft, guest: GuestInfo, named: str | None) -> list[str]:
    if named is not None:
        return [(await place(draft, [guest.node], "backup", inputs.storage_name(named)))[1]]
    known = await storages(draft.api, guest.node, "backup")
    if not known:
        draft.give_up("missing", f"this user sees no storage for backups on {guest.node}")
    if down := sorted(name for name, row in known.items() if row.active is False):
        draft.give_up("state", f"storage {listed(down)} is not available: name another storage")
    return sorted(known)


async def _marks_on(
    draft: AsyncDraft, guest: GuestInfo, storage: str, rules: Mapping[str, int]
) -> list[PruneDecision]:
    """The oldest first. The node says which, since days and weeks are those of its clock."""
    node = draft.api.nodes(guest.node)
    if not rules:
        # Not vzdump's defaults, which give a storage without rules those of /etc/vzdump.conf.
        own = (row for row in await draft.api.storage.get() if row.storage == storage)
        rules = vzdump.kept(next((row.get("prune-backups") for row in own), None))
    marks = await node.storage(storage).prunebackups.get(
        vmid=guest.vmid,
        type=api_type(guest),
        prune_backups=vzdump.as_retention(rules) or "keep-all=1",
    )
    if marks and not rules:
        draft.warnings.append(f"{storage} keeps all backups, so only a rule of yours prunes there")
    return sorted(marks, key=lambda row: row.ctime or 0)


async def _add_deletion(draft: AsyncDraft, guest: GuestInfo, storage: str, volid: str) -> None:
    # The server's own pruning would choose anew, and so might delete more than the plan shows.
    draft.cannot_undo("a deleted backup is gone for good")
    await draft.add(
        f"delete the backup {volid}",
        lambda api: api.nodes(guest.node).storage(storage).content(volid).delete(),
    )
