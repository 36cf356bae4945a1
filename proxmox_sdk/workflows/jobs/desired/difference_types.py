"""What `diff` finds."""

from dataclasses import dataclass, field

from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.plain_data import PlainData


@dataclass(frozen=True)
class Difference(PlainData):
    """One guest, pool or backup job that is not as the file says.

    Attributes:
        place: Its table in the file, such as guests.web.
        summary: What apply would do.
        guest: The guest, which may have yet to be made.
        changes: The old and new values.
        pending: The keys that would wait for a reboot.
        blockers: Why apply cannot do it.
        warnings: What is worth knowing first.
    """

    place: str
    summary: str
    guest: GuestInfo | None
    changes: tuple[ConfigChange, ...]
    pending: tuple[str, ...]
    blockers: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class ClusterDiff(PlainData):
    """How a cluster differs from a file. It is false if nothing does.

    Attributes:
        differences: In the order in which apply would take them.
        waiting: For each guest that is as stated, the keys that wait for its reboot.
        warnings: What is worth knowing about the whole.
    """

    differences: tuple[Difference, ...] = ()
    waiting: dict[str, list[str]] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.differences)
