"""Reads that foresee a refusal. What cannot be read is left to the server."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows.errors import UNREADABLE
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.guest_volumes import GuestVolume, listed, options_of
from proxmox_sdk.workflows.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import StorageConfig

# On these, only a qcow2 image has snapshots.
_WITHOUT_SNAPSHOTS = ("dir", "nfs", "cifs", "glusterfs", "lvm", "iscsi", "iscsidirect")


def may_be_root(api: AsyncApi) -> bool:
    """A token never counts as root@pam, not even one of its own."""
    credentials = api._session.settings.credentials
    return credentials.token is None and credentials.user in (None, "root@pam")


async def lacks(api: AsyncApi, path: str, *any_of: str) -> bool:
    """Whether the user is known to hold none of these privileges there."""
    try:
        held = Privileges(await api.access.permissions.get(path=path)).anywhere()
    except UNREADABLE:
        return False
    return held.isdisjoint(any_of)


async def require(draft: AsyncDraft, doing: str, path: str, *any_of: str) -> None:
    """For a step that comes after another, or that is refused only once it is under way."""
    if await lacks(draft.api, path, *any_of):
        draft.block("privilege", f"{doing} needs {' or '.join(any_of)} on {path}")


async def storage_settings(api: AsyncApi) -> dict[str | None, StorageConfig]:
    with suppress(*UNREADABLE):
        return {row.storage: row for row in await api.storage.get()}
    return {}


async def without_snapshots(api: AsyncApi, volumes: Sequence[GuestVolume]) -> list[GuestVolume]:
    """Those of the volumes that are known to have no snapshots."""
    types = {name: row.type for name, row in (await storage_settings(api)).items()}
    return [
        each
        for each in volumes
        if not each.storage
        or (types.get(each.storage) in _WITHOUT_SNAPSHOTS and not each.volid.endswith(".qcow2"))
    ]


async def block_if_linked(
    draft: AsyncDraft, guest: GuestInfo, volumes: Sequence[GuestVolume]
) -> None:
    """A linked clone's volume has the template's in its name, unless it can do without it."""
    bases = [each for each in volumes if each.is_base and each.belongs_to(guest.vmid)]
    prefixes = tuple(f"{each.volid}/" for each in bases)
    clones: set[int | None] = set()
    for storage in sorted({each.storage for each in bases if each.storage}):
        with suppress(*UNREADABLE):
            rows = await draft.api.nodes(guest.node).storage(storage).content.get()
            clones |= {row.vmid for row in rows if (row.volid or "").startswith(prefixes)}
    if clones:
        ids = listed(sorted(filter(None, clones)))
        draft.block("template", f"the disks of {guest} are the base of linked clones: {ids}")


async def block_if_an_iso_is_gone(
    draft: AsyncDraft, guest: GuestInfo, settings: Mapping[str, str]
) -> None:
    """A VM runs on without its ISO, but does not start. A hook script may bring it back."""
    for key, value in () if "hookscript" in settings else settings.items():
        volid = options_of(value, "file").get("file", "")
        found = re.fullmatch(r"([^:/]+):iso/[^/]+", volid)
        if not (found and re.fullmatch(r"(ide|sata|scsi)\d+", key)):
            continue
        try:
            rows = await draft.api.nodes(guest.node).storage(found[1]).content.get(content="iso")
        except ProxmoxError:
            continue
        if all(row.volid != volid for row in rows):
            draft.block("missing", f"{guest} would not start again, as {volid} in {key} is gone")
