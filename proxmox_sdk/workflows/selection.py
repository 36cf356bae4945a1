"""Which guests a bulk job takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.matching import NO_GUESTS_HINT, as_id, filtered, one_guest


@dataclass(frozen=True)
class Selection:
    """The guests that match all that is given. An empty value never stands for "any"."""

    tag: str | None
    pool: str | None
    node: str | None
    guests: Sequence[str | int] | None

    def __post_init__(self) -> None:
        if isinstance(self.guests, Iterator):  # It would be empty when read a second time.
            object.__setattr__(self, "guests", list(self.guests))
        given = [each for each in vars(self).values() if each is not None]
        if not given or not all(each.strip() if isinstance(each, str) else each for each in given):
            raise InvalidRequestError(
                "name the guests by a tag, pool, node or list that is not empty"
            )

    def __str__(self) -> str:
        phrases = {"with tag": self.tag, "in pool": self.pool, "on": self.node}
        return " ".join(f"{words} {text.strip()}" for words, text in phrases.items() if text)

    @property
    def _typed(self) -> Sequence[str | int]:
        return [self.guests] if isinstance(self.guests, str | int) else self.guests or ()

    @property
    def by_name(self) -> bool:
        return any(as_id(each) is None for each in self._typed)

    def among(self, everyone: Sequence[GuestInfo]) -> list[GuestInfo]:
        listed = everyone
        if self.guests is not None:
            listed = list(dict.fromkeys(one_guest(everyone, each) for each in self._typed))
        if chosen := filtered(listed, tag=self.tag, pool=self.pool, node=self.node):
            return chosen
        hint = "Seeing a guest's pool needs Pool.Audit." if self.pool else None
        raise NotFoundError(
            f"there is no guest {self}", advice=hint if everyone else NO_GUESTS_HINT
        )
