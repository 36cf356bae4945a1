"""How a restore gets each volume onto its own storage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from proxmox_sdk.workflows.guests.disks import GuestVolume, is_true, listed
from proxmox_sdk.workflows.jobs.restore.saved_guest import SavedGuest, as_new_mount


@dataclass(frozen=True)
class Move:
    """A VM's disk that is restored to `source`, and moved from there."""

    key: str
    size: int
    source: str
    target: str
    format: Literal["qcow2"] | None


@dataclass(frozen=True)
class Layout:
    """Where a restore puts the volumes.

    Attributes:
        places: The storage that each volume ends on, by key.
        storage: One storage to restore them all to. Without it, a VM's go where the backup says.
        settings: A container's volumes one by one, where they go to several storages.
        afterwards: What is set once that restore is over.
        moves: The disks of a VM that the restore itself cannot put in their places.
    """

    places: Mapping[str, str]
    storage: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    afterwards: Mapping[str, str] = field(default_factory=dict)
    moves: Sequence[Move] = ()

    def __str__(self) -> str:
        first = {**self.places, **{move.key: move.source for move in self.moves}}
        if len(names := set(first.values())) > 1:
            return listed(f"{key} on {storage}" for key, storage in first.items())
        name = self.storage or next(iter(names), None)
        return f"storage {name}" if name else "with its storages as they were"

    @property
    def storages(self) -> list[str]:
        """All that are written to."""
        used = (self.storage, *self.places.values(), *(move.source for move in self.moves))
        return sorted({each for each in used if each})


def all_on(storage: str, saved: SavedGuest | None) -> Layout:
    return Layout({each.key: storage for each in (saved.allocated if saved else ())}, storage)


def for_container(saved: SavedGuest, places: Mapping[str, str]) -> Layout:
    if len(names := set(places.values())) == 1:
        return all_on(names.pop(), saved)
    settings = {each.key: as_new_mount(each, places[each.key]) for each in saved.allocated}
    # A bind mount in the request would be mounted while the archive is unpacked.
    afterwards = {each.key: saved.settings[each.key] for each in saved.bind_mounts}
    if afterwards and is_true(saved.settings.get("protection")):
        settings["protection"], afterwards["protection"] = "0", "1"
    return Layout(places, None, settings, afterwards)


def for_vm(
    saved: SavedGuest, present: Sequence[GuestVolume], places: Mapping[str, str], *, as_saved: bool
) -> Layout | None:
    """Proxmox VE puts a VM's disks either where the backup says, or all on one storage.

    This takes the way that leaves the least to move. `as_saved` says that the first one is open.
    A cloud-init drive that is not in `places` stays where it lands.
    """
    in_qcow2 = {each.key for each in present if each.volid.endswith(".qcow2")}

    def by_way_of(storage: str | None) -> Layout:
        first = {each.key: storage or str(each.storage) for each in saved.allocated}
        moves = [
            Move(v.key, v.size or 0, first[v.key], to, "qcow2" if v.key in in_qcow2 else None)
            for v in saved.allocated
            if (to := places.get(v.key, first[v.key])) != first[v.key]
        ]
        return Layout({**first, **places}, storage, moves=moves)

    ways = [*([None] if as_saved else []), *sorted(set(places.values()))]
    return min(
        map(by_way_of, ways),
        key=lambda layout: (sum(move.size for move in layout.moves), len(layout.moves)),
        default=None,
    )
