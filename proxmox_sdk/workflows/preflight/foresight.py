"""Reads that foresee a refusal. What cannot be read is left to the server."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import DeadlineError, ProxmoxError
from proxmox_sdk.core.tasks.states import may_pass
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.disks import GuestVolume, listed, options_of, settings_of
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.phrases import quoted
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import StorageConfig

# On these, only a qcow2 image has snapshots.
_WITHOUT_SNAPSHOTS = ("dir", "nfs", "cifs", "glusterfs", "lvm", "iscsi", "iscsidirect")


@contextmanager
def checking(draft: AsyncDraft, subject: str) -> Iterator[None]:
    """For a check that can be done without. A storage that hangs must not hold up the job."""
    try:
        yield
    except UNREADABLE:
        pass
    except ProxmoxError as error:
        node_is_down = error.status == 595
        if node_is_down or isinstance(error, DeadlineError) or not may_pass(error):
            raise
        draft.warnings.append(f"{subject} could not be checked: {quoted(error.message)}")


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


def rolls_back_only_to_newest(storage: StorageConfig) -> bool:
    return storage.type in ("zfspool", "zfs") or bool(storage.get("snapshot-as-volume-chain"))


async def without_snapshots(api: AsyncApi, volumes: Sequence[GuestVolume]) -> list[GuestVolume]:
    """Those of the volumes that are known to have no snapshots."""
    return lacking_snapshots(await storage_settings(api), volumes)


def lacking_snapshots(
    storages: dict[str | None, StorageConfig], volumes: Sequence[GuestVolume]
) -> list[GuestVolume]:
    types = {name: row.type for name, row in storages.items()}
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
        with checking(draft, f"the linked clones on {storage}"):
            content = "images" if guest.kind == "vm" else "rootdir"
            rows = await draft.api.nodes(guest.node).storage(storage).content.get(content=content)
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
        with checking(draft, volid):
            rows = await draft.api.nodes(guest.node).storage(found[1]).content.get(content="iso")
            if all(row.volid != volid for row in rows):
                gone = f"{volid} in {key} is gone"
                draft.block("missing", f"{guest} would not start again, as {gone}")


async def list_bridges(api: AsyncApi, node: str) -> set[str]:
    """Those in the node's network config that this user sees."""
    return {row.iface for row in await api.nodes(node).network.get(type="any_bridge") if row.iface}


async def block_if_a_bridge_is_gone(
    draft: AsyncDraft, guest: GuestInfo, settings: Mapping[str, str]
) -> None:
    """`settings` are those that the guest starts with. A hook script may make the bridge."""
    api, used = draft.api, _bridges_in(settings)
    if not used or "hookscript" in settings:
        return
    with checking(draft, f"the bridges of {guest.node}"):
        unlisted = used - await list_bridges(api, guest.node)
        missing = {each for each in unlisted if await _would_see(api, each)}
        if not missing:
            return
        in_use = _bridges_in(settings_of(await guest_api(api, guest).config.get(current=True)))
        if new := listed(sorted(missing - in_use)):
            draft.block(
                "missing", f"{guest} would not start again, as {guest.node} has no bridge {new}"
            )
        # The guest has started with these, so they may have been set up outside of that config.
        if old := listed(sorted(missing & in_use)):
            draft.warnings.append(
                f"the network config of {guest.node} has no bridge {old}, "
                f"without which {guest} does not start again"
            )


def _bridges_in(settings: Mapping[str, str]) -> set[str]:
    cards = (options_of(text) for key, text in settings.items() if re.fullmatch(r"net\d+", key))
    return {card["bridge"] for card in cards if "bridge" in card}


async def _would_see(api: AsyncApi, bridge: str) -> bool:
    showing = ("SDN.Audit", "SDN.Use")
    privileges = Privileges(await api.access.permissions.get())
    in_every_zone = any(privileges.holds_throughout(each, "/sdn") for each in showing)
    return in_every_zone and not await lacks(api, f"/sdn/zones/localnetwork/{bridge}", *showing)
