"""Lists the backups of many guests, and of those that are gone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.guests.selection import among_all
from proxmox_sdk.workflows.health.findings import reason
from proxmox_sdk.workflows.health.overview import StorageInfo, usable_on
from proxmox_sdk.workflows.health.survey import Survey, take_survey
from proxmox_sdk.workflows.inputs import as_id
from proxmox_sdk.workflows.jobs.parameters import Guests, InPool, OnNode, WithTag
from proxmox_sdk.workflows.kept_states import BackupList, ListedBackup
from proxmox_sdk.workflows.volumes import backup_origin

if TYPE_CHECKING:
    from proxmox_sdk import models
    from proxmox_sdk.api._async import AsyncApi


@cluster_reading(
    section="Look",
    operations=["node_storage_content_get"],
    replaces=[],
    privileges="VM.Backup and Datastore.AllocateSpace, or Datastore.Allocate",
    synonyms="all backups, backups in the cluster, backups of deleted guests",
    command=None,
)
async def list_backups(
    api: AsyncApi,
    *,
    tag: WithTag = None,
    pool: InPool = None,
    node: OnNode = None,
    guests: Guests = None,
) -> BackupList:
    """List the backups of all guests, deleted ones too, by guest and then the newest first.

    A tag, pool or node chooses among the guests that exist. `guests` takes a deleted one's id.
    """
    survey = await take_survey(api)
    unavailable: dict[str, str] = {}
    is_filtered = (tag, pool, node) != (None, None, None)
    existing, gone = (guests, set[int]()) if is_filtered else _split(survey, guests)
    pools = {row.pool for row in survey.resources if row.pool}
    is_only_gone = gone and not existing
    chosen = [] if is_only_gone else among_all(survey.guests, pools, tag, pool, node, existing)
    kinds = {guest.vmid: guest.kind for guest in chosen}

    async def read(storage: StorageInfo) -> list[ListedBackup]:
        reader, part = usable_on(storage), f"storage {storage}"
        if reader is None:
            unavailable[part] = "it is unavailable"
            return []
        try:
            rows = await api.nodes(reader).storage(storage.name).content.get(content="backup")
        except ProxmoxError as error:
            unavailable[part] = reason(error, reader)
            return []
        if why := _why_cut_short(survey, storage):
            unavailable[f"all of {part}"] = why
        return [each for row in rows if (each := _listed(survey, row, reader))]

    storages = [each for each in survey.storages if "backup" in each.content or not each.content]
    found = [each for rows in await map_bounded(read, storages, READS_AT_ONCE) for each in rows]
    if is_filtered or guests is not None:
        found = [each for each in found if each.vmid in gone or kinds.get(each.vmid) == each.kind]
    if survey.hidden_storages:
        unavailable["other storages"] = survey.hidden_storages
    if is_filtered and survey.hidden_guests:
        unavailable["other guests"] = survey.hidden_guests
    found.sort(key=lambda each: (each.vmid, -(each.created or 0), each.volid))
    return BackupList(tuple(found), dict(sorted(unavailable.items())))


def _split(
    survey: Survey, guests: Sequence[str | int] | None
) -> tuple[list[str | int] | None, set[int]]:
    """The guests to look up, and the ids that no guest has."""
    if guests is None:
        return None, set()
    named = [guests] if isinstance(guests, str | int) else list(guests)
    gone = {vmid for vmid in map(as_id, named) if vmid and vmid not in survey.by_vmid}
    return [each for each in named if as_id(each) not in gone], gone


def _why_cut_short(survey: Survey, storage: StorageInfo) -> str | None:
    """Proxmox VE leaves out the backups that a user may not use, without a word."""
    if survey.holds("Datastore.Allocate", "/storage", storage.name):
        return None
    if not survey.holds("Datastore.AllocateSpace", "/storage", storage.name):
        return survey.lacking("Datastore.AllocateSpace", f"/storage/{storage.name}")
    return survey.why_not_throughout("VM.Backup", "/vms")


def _listed(survey: Survey, row: models.VolumeSummary, node: str) -> ListedBackup | None:
    try:
        kind, vmid = backup_origin(row.volid or "")
    except InvalidRequestError:
        return None  # Not a guest's, such as a host's backup on a backup server.
    vmid = row.vmid or vmid or 0
    guest = survey.by_vmid.get(vmid)
    # A backup of the other kind is left over from an earlier guest with this id.
    own = guest if guest and guest.kind == kind else None
    is_unknown = guest is None and (survey.hidden_guests or not vmid)
    return ListedBackup(
        vmid=vmid,
        guest=own.name if own else None,
        kind=kind,
        guest_exists=None if is_unknown else own is not None,
        volid=row.volid or "",
        node=node,
        size=row.size,
        created=row.ctime,
        protected=bool(row.protected),
        verification=row.verification.state if row.verification else None,
        notes=row.notes,
    )
