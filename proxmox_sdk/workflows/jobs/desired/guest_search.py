"""Finds the guest of each entry, and gives an id to each that has to be made."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError, ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE, guest_api
from proxmox_sdk.workflows.guests.matching import one_guest
from proxmox_sdk.workflows.jobs.desired.file_conflicts import absent_guests, name_in
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, Faults, at
from proxmox_sdk.workflows.jobs.desired.file_model import ClusterFile, GuestEntry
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


class KnownGuests:
    """The cluster's guests by id and by name. `unknown` are those whose name cannot be told."""

    def __init__(self, guests: Iterable[GuestInfo], unknown: Iterable[GuestInfo]) -> None:
        self.by_id = {each.vmid: each for each in guests}
        self.unknown = {each.vmid: each for each in unknown}
        self._by_name: dict[str, list[GuestInfo]] = {}
        for each in self.by_id.values():
            self._by_name.setdefault((each.name or "").lower(), []).append(each)

    def named(self, name: str) -> list[GuestInfo]:
        return self._by_name.get(name.strip().lower(), [])

    def one(self, name_or_id: str | int) -> GuestInfo:
        """Only a miss takes a pass over all of them, for the nearest name."""
        guest = self.by_id.get(inputs.as_id(name_or_id) or 0)
        alike = [guest] if guest else self.named(str(name_or_id))
        return one_guest(alike or [*self.by_id.values()], name_or_id)


def is_nameless(guest: GuestInfo) -> bool:
    """A node makes up a name for a guest that has none."""
    return guest.name is None or bool(re.fullmatch(rf"(VM|CT) ?{guest.vmid}", guest.name))


async def known_guests(api: AsyncApi, listed: Sequence[GuestInfo]) -> KnownGuests:
    """A guest that is being made gets its name late, and one on a silent node shows none."""
    guests, unknown = {each.vmid: each for each in listed}, []

    async def read_name(guest: GuestInfo) -> None:
        try:
            config = await guest_api(api, guest).config.get()
        except NotFoundError:
            del guests[guest.vmid]
        except ProxmoxError:
            unknown.append(guest)
        else:
            name = config.get("name" if guest.kind == "vm" else "hostname")
            guests[guest.vmid] = replace(guest, name=name, lock=config.lock)
            if not name and config.lock in ("clone", "create"):
                unknown.append(guest)

    await map_bounded(read_name, [*filter(is_nameless, listed)], READS_AT_ONCE)
    return KnownGuests(guests.values(), sorted(unknown, key=lambda each: each.vmid))


async def match_entries(
    api: AsyncApi, file: ClusterFile, known: KnownGuests, faults: Faults
) -> list[Match]:
    """An entry that is absent and has no guest is left out."""
    search, matches = _Search(file, known), []
    for key, entry in file.guests.items():
        with faults.at("guests", key):
            if match := search.match(key, entry):
                matches.append(match)
    faults.raise_any()
    await _give_ids(api, matches, known.by_id.keys() | search.stated_ids)
    return matches


class _Search:
    def __init__(self, file: ClusterFile, known: KnownGuests) -> None:
        self.stated_ids = {each.vmid for each in file.guests.values() if each.vmid}
        self._known, self._absent = known, absent_guests(file)
        self._owners: dict[int, str] = {}
        self._sources: dict[str | int, GuestInfo | Blocker] = {}
        # One that the file states by id is accounted for, whatever its name turns out to be.
        self._doubted = next(
            (v for k, v in known.unknown.items() if k not in self.stated_ids), None
        )

    def match(self, key: str, entry: GuestEntry) -> Match | None:
        name = name_in(key, entry)
        guest = self._known.by_id.get(entry.vmid) if entry.vmid else self._by_name(name)
        vmid = guest.vmid if guest else entry.vmid
        if vmid and self._owners.setdefault(vmid, key) != key:
            raise InvalidRequestError(f"is the same guest as {self._owners[vmid]}")
        if guest:
            return Match(key, entry, guest, blocker=self._mismatch(key, entry, guest))
        if entry.state != "absent":
            return self._new(key, entry, name)
        if self._doubted and not entry.vmid:
            return Match(key, entry, self._doubted, blocker=self._doubt(name))
        return None

    def _by_name(self, name: str) -> GuestInfo | None:
        alike = self._known.named(name)
        if len(alike) > 1:
            ids = ", ".join(str(each.vmid) for each in alike)
            raise InvalidRequestError(f"the guests {ids} all have this name: state a vmid")
        if not alike and name.isdecimal():
            raise InvalidRequestError(f"is taken as a name: for an id, state vmid = {name}")
        return alike[0] if alike else None

    def _mismatch(self, key: str, entry: GuestEntry, guest: GuestInfo) -> Blocker | None:
        """An id can have passed to another guest, which must not be taken for the entry's."""
        name = name_in(key, entry)
        kind = entry.kind or ("container" if entry.image else "vm" if entry.iso else guest.kind)
        if kind != guest.kind:
            return Blocker("exists", f"{guest} is a {guest.noun}, and a guest is never replaced")
        if guest.vmid in self._known.unknown:
            return Blocker("lock", f"{guest} is still being made, or {guest.node} does not answer")
        if name.lower() == (guest.name or "").lower():
            return None
        if not entry.name and is_nameless(guest) and key == f"{guest.kind}_{guest.vmid}":
            return None
        problem = f"the id {guest.vmid} is that of {guest.name or 'a guest without a name'}"
        if entry.state == "absent":
            return Blocker("exists", f"{problem}, not of {name}")
        if entry.name is None:
            return Blocker("exists", f'{problem}: to rename that guest, state name = "{name}"')
        return self._twin(name)

    def _new(self, key: str, entry: GuestEntry, name: str) -> Match:
        source, blocker = None, None
        kind: GuestKind = entry.kind or ("container" if entry.image else "vm")
        if entry.clone is not None:
            with at("clone"):
                found = self._source(entry.clone)
            if isinstance(found, Blocker):
                blocker = found
            else:
                source, kind = found, found.kind
            if entry.kind not in (None, kind):
                raise Fault(f"is not that of {source}", "kind")
        elif not (entry.image or entry.iso or entry.kind == "vm"):
            how = "an image or clone" if entry.kind else 'clone, image, iso or kind = "vm"'
            blocker = Blocker("missing", f"there is no guest {name}: to make it, state {how}")
        blocker = blocker or (self._twin(name) if entry.vmid else self._doubt(name))
        new = GuestInfo(entry.vmid or 0, kind, "", inputs.guest_name(name), "stopped")
        return Match(key, entry, new, True, source, blocker)

    def _source(self, typed: str | int) -> GuestInfo | Blocker:
        if typed not in self._sources:
            try:
                guest = self._sources[typed] = self._known.one(typed)
            except NotFoundError as error:
                self._sources[typed] = Blocker("missing", error.message)
            else:
                if self._absent & {str(guest.vmid), (guest.name or "").lower()}:
                    raise InvalidRequestError(f"{guest} is marked absent")
        return self._sources[typed]

    def _twin(self, name: str) -> Blocker | None:
        """The guest may have got another id, as by a restore."""
        for other in self._known.named(name):
            if other.vmid not in self.stated_ids:
                return Blocker("exists", f"{other} has that name: state its id, or another name")
        return None

    def _doubt(self, name: str) -> Blocker | None:
        if self._doubted is None:
            return None
        return Blocker(
            "lock",
            f"{self._doubted} is still being made or cannot be read, and may be {name}: "
            "apply again when it has its name, or state a vmid",
        )


async def _give_ids(api: AsyncApi, matches: Sequence[Match], taken: set[int]) -> None:
    """Now and not as they are made, so that a second run at the same time collides with this."""
    if lacking := [each for each in matches if not each.guest.vmid]:
        candidates = (it for it in count(await api.cluster.nextid.get()) if it not in taken)
        for match in lacking:
            while not await is_free(api, vmid := next(candidates)):
                continue
            match.guest = replace(match.guest, vmid=vmid)
