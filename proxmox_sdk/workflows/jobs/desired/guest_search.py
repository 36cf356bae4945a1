"""Finds the guest of each entry, and gives an id to each that has to be made."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError, ProxmoxError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.matching import one_guest
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, Faults, at
from proxmox_sdk.workflows.jobs.desired.file_model import ClusterFile, GuestEntry
from proxmox_sdk.workflows.jobs.desired.rule_list import check_rules
from proxmox_sdk.workflows.new_guests.creation import is_free

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


@dataclass
class Match:
    """An entry and its guest, or with `is_new` the guest that it would make from `source`."""

    key: str
    entry: GuestEntry
    guest: GuestInfo
    is_new: bool = False
    source: GuestInfo | None = None
    blocker: Blocker | None = None

    @property
    def node(self) -> str:
        return self.guest.node


def is_nameless(guest: GuestInfo) -> bool:
    """A node makes up a name for a guest that has none."""
    return guest.name is None or bool(re.fullmatch(rf"(VM|CT) ?{guest.vmid}", guest.name))


async def match_entries(
    api: AsyncApi, file: ClusterFile, listed: Sequence[GuestInfo], faults: Faults
) -> list[Match]:
    """An entry that is absent and has no guest is left out."""
    is_by_name = any(each.vmid is None for each in file.guests.values())
    guests, unknown = await _named(api, listed) if is_by_name else (list(listed), [])
    by_id = {each.vmid: each for each in guests}
    by_name: dict[str, list[GuestInfo]] = {}
    for each in guests:
        by_name.setdefault((each.name or "").lower(), []).append(each)
    matches: list[Match] = []
    owners: dict[int | str, str] = {}
    for key, entry in file.guests.items():
        with faults.at("guests", key):
            _check(entry)
            name = (entry.name or key).strip()
            alike = by_name.get(name.lower(), [])
            if entry.vmid is None and len(alike) > 1:
                ids = ", ".join(str(each.vmid) for each in alike)
                raise InvalidRequestError(f"the guests {ids} all have this name: state a vmid")
            guest = by_id.get(entry.vmid) if entry.vmid else next(iter(alike), None)
            mark = guest.vmid if guest else entry.vmid or name.lower()
            if owners.setdefault(mark, key) != key:
                raise InvalidRequestError(f"is the same guest as {owners[mark]}")
            if guest:
                matches.append(Match(key, entry, guest, blocker=_mismatch(entry, name, guest)))
            elif entry.state != "absent":
                matches.append(_new(key, entry, name, guests, [] if entry.vmid else unknown))
    faults.raise_any()
    await _give_ids(api, matches, {*by_id, *(it.vmid for it in file.guests.values() if it.vmid)})
    return matches


async def _named(
    api: AsyncApi, listed: Sequence[GuestInfo]
) -> tuple[list[GuestInfo], list[GuestInfo]]:
    """The guests, and those whose name is not known. One that is being made gets its name late."""
    guests, unknown = [], []
    for guest in listed:
        found = guest
        if is_nameless(guest):
            try:
                config = await guest_api(api, guest).config.get()
            except NotFoundError:
                continue
            except ProxmoxError:
                unknown.append(guest)
            else:
                name = config.get("name" if guest.kind == "vm" else "hostname")
                found = replace(guest, name=name, lock=config.lock)
                unknown += [found] if not name and config.lock in ("clone", "create") else []
        guests.append(found)
    return guests, unknown


def _check(entry: GuestEntry) -> None:
    if (
        len(origins := [k for k, v in entry if k in ("clone", "image", "iso") and v is not None])
        > 1
    ):
        raise Fault(f"cannot go with {origins[0]}", origins[1])
    if (entry.kind, True) in (("vm", bool(entry.image)), ("container", bool(entry.iso))):
        raise Fault("a container is made from an image, and a VM from an iso or a clone", "kind")
    if entry.pool and entry.pool.strip():
        with at("pool"):
            inputs.pool_name(entry.pool)
    check_rules(entry.rules or ())


def _mismatch(entry: GuestEntry, name: str, guest: GuestInfo) -> Blocker | None:
    """An id can have passed to another guest, which must not be taken for the entry's."""
    kind = entry.kind or ("container" if entry.image else "vm" if entry.iso else guest.kind)
    if kind != guest.kind:
        return Blocker("exists", f"{guest} is a {guest.noun}, and a guest is never replaced")
    if is_nameless(guest) or name.lower() == (guest.name or "").lower():
        return None
    if entry.state == "absent":
        return Blocker("exists", f"the id {guest.vmid} is that of {guest.name}, not of {name}")
    if entry.name is None:
        problem = f"the id {guest.vmid} is that of {guest.name}"
        return Blocker("exists", f'{problem}: to rename that guest, state name = "{name}"')
    return None


def _new(
    key: str, entry: GuestEntry, name: str, guests: Sequence[GuestInfo], unknown: list[GuestInfo]
) -> Match:
    source, blocker = None, None
    kind: GuestKind = entry.kind or ("container" if entry.image else "vm")
    if entry.clone is not None:
        try:
            with at("clone"):
                source = one_guest(guests, entry.clone)
            kind = source.kind
        except NotFoundError as error:
            blocker = Blocker("missing", error.message)
        if entry.kind not in (None, kind):
            raise Fault(f"is not that of {source}", "kind")
    elif not (entry.image or entry.iso or entry.kind == "vm"):
        how = "an image or clone" if entry.kind else 'clone, image, iso or kind = "vm"'
        blocker = Blocker("missing", f"there is no guest {name}: to make it, state {how}")
    if unknown and not blocker:
        blocker = Blocker(
            "lock",
            f"{unknown[0]} is still being made or cannot be read, and may be {name}: "
            "apply again when it has its name, or state a vmid",
        )
    new = GuestInfo(entry.vmid or 0, kind, "", inputs.guest_name(name), "stopped")
    return Match(key, entry, new, True, source, blocker)


async def _give_ids(api: AsyncApi, matches: Sequence[Match], taken: set[int]) -> None:
    """Now and not as they are made, so that a second run at the same time collides with this."""
    if lacking := [each for each in matches if not each.guest.vmid]:
        candidates = (it for it in count(await api.cluster.nextid.get()) if it not in taken)
        for match in lacking:
            while not await is_free(api, vmid := next(candidates)):
                continue
            match.guest = replace(match.guest, vmid=vmid)
