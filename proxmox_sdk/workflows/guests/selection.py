"""Which guests a bulk job takes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.guests.held_id import HeldId
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.matching import NO_GUESTS_HINT, filtered, named_guests, pool_name
from proxmox_sdk.workflows.inputs import as_id
from proxmox_sdk.workflows.phrases import some


@dataclass(frozen=True)
class Chosen:
    """`named` has the id of each guest that was listed, and whether that was by its name."""

    guests: list[GuestInfo]
    named: dict[int, bool]
    unmatched: list[GuestInfo]


@dataclass(frozen=True)
class Selection:
    """The guests that match all that is given. An empty value never stands for "any"."""

    tag: str | None
    pool: str | None
    node: str | None
    guests: Sequence[str | int] | None
    everyone: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.guests, str | int):
            object.__setattr__(self, "guests", [self.guests])
        elif self.guests is not None:  # An iterator would be empty when read a second time.
            object.__setattr__(self, "guests", list(self.guests))
        given = [each for each in (self.tag, self.pool, self.node, self.guests) if each is not None]
        if self.everyone is True and given:
            raise InvalidRequestError("take all guests, or name some: not both")
        is_blank = not all(each.strip() if isinstance(each, str) else each for each in given)
        if is_blank or not (given or self.everyone is True):
            raise InvalidRequestError(
                "name the guests by a tag, pool, node or list that is not empty, "
                f"or {giving('all_guests')}"
            )

    def __str__(self) -> str:
        phrases = {"with tag": self.tag, "in pool": self.pool, "on": self.node}
        return " ".join(f"{words} {text.strip()}" for words, text in phrases.items() if text)

    @property
    def by_name(self) -> bool:
        return any(map(_has_name, self.guests or ()))

    @property
    def marks(self) -> dict[int, tuple[str, ...]]:
        """By id, what identifies each guest that was given as a handle."""
        return {each: each.marks for each in self.guests or () if isinstance(each, HeldId)}

    def among(self, everyone: Sequence[GuestInfo], pools: Iterable[str]) -> Chosen:
        listed, named = everyone, dict[int, bool]()
        if self.guests is not None:
            found = named_guests(everyone, self.guests)
            for typed, guest in zip(self.guests, found, strict=True):
                named[guest.vmid] = named.get(guest.vmid, False) or _has_name(typed)
            listed = list({guest.vmid: guest for guest in found}.values())
        if chosen := filtered(listed, tag=self.tag, pool=self.pool, node=self.node):
            ids = {guest.vmid for guest in chosen}
            return Chosen(chosen, named, [g for g in listed if named and g.vmid not in ids])
        advice = None if everyone else NO_GUESTS_HINT
        if left_out := self.sub_pools_left_out(pools):
            advice = f"{left_out[0].upper()}{left_out[1:]}."
        elif self.pool and everyone:
            advice = "Seeing a guest's pool needs Pool.Audit."
        raise NotFoundError(f"there is no guest {self}", advice=advice)

    def sub_pools_left_out(self, pools: Iterable[str]) -> str | None:
        """As in Proxmox VE, a pool is its direct members."""
        name, with_sub_pools = pool_name(self.pool or "")
        below = sorted(each for each in pools if each.startswith(f"{name}/"))
        if with_sub_pools or not below:
            return None
        return f"the sub-pools of {name} are left out ({some(below)}): {name}/* takes them in"


def _has_name(typed: str | int) -> bool:
    return isinstance(typed, HeldId) or as_id(typed) is None


def among_all(
    everyone: Sequence[GuestInfo],
    pools: Iterable[str],
    tag: str | None,
    pool: str | None,
    node: str | None,
    guests: Sequence[str | int] | None,
) -> list[GuestInfo]:
    """For a job that only reads, where naming no guests stands for all of them."""
    if (tag, pool, node, guests) == (None, None, None, None):
        return list(everyone)
    chosen = Selection(tag, pool, node, guests).among(everyone, pools).guests
    return sorted(chosen, key=lambda guest: guest.vmid)
