"""What a gate remembers between judgements. To read it for each step would be quadratic."""

from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from proxmox_sdk.safety.protection.standing import Standing

LONG_LIST, LONG_LIST_SECONDS = 500, 2.0
VOLUMES_SECONDS = 30.0


@dataclass
class Volumes:
    """The guests that are off limits, by what their configs name."""

    unread: list[Standing] = field(default_factory=list)
    by_volume: dict[str, list[Standing]] = field(default_factory=dict)
    by_owner: dict[int, list[Standing]] = field(default_factory=dict)
    by_storage: dict[str, list[Standing]] = field(default_factory=dict)


class Memory:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[float, Any]] = {}

    def recall(self, key: str) -> Any:
        until, value = self._kept.get(key, (0.0, None))
        return value if monotonic() < until else None

    def keep_if_long(self, key: str, value: object, rows: int) -> None:
        if rows > LONG_LIST:
            self._kept[key] = (monotonic() + LONG_LIST_SECONDS, value)

    @property
    def volumes(self) -> Volumes | None:
        known: Volumes | None = self.recall("volumes")
        return known

    def keep_volumes(self, volumes: Volumes) -> None:
        self._kept["volumes"] = (monotonic() + VOLUMES_SECONDS, volumes)

    def clear(self) -> None:
        self._kept.clear()
