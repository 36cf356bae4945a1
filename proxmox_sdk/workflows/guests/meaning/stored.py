"""A guest's config as Proxmox VE holds it: what is in effect, and what waits for a reboot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from proxmox_sdk.workflows.guests.info import GuestKind

Changes = Mapping[str, str | None]
"""Wire text by key. `None` deletes the key."""

CONFIG_OPERATIONS = {"vm": "qemu_config_post", "container": "lxc_config_put"}


@dataclass(frozen=True)
class TagStyle:
    """The cluster's `tag-style` option, as far as it decides what is stored."""

    case_sensitive: bool = False
    keeps_order: bool = False


@dataclass(frozen=True)
class StoredConfig:
    """Values are wire text and are not masked.

    Attributes:
        current: What is in effect.
        pending: What waits for the next start.
        is_new: Whether a job has just made the guest, blank or from a template, so that nobody's
            work is in it.
    """

    kind: GuestKind
    current: Mapping[str, str] = field(repr=False)
    pending: Changes = field(default_factory=dict, repr=False)
    running: bool = False
    is_new: bool = False
    tag_style: TagStyle = TagStyle()

    @cached_property
    def next(self) -> dict[str, str]:
        """What the next start will use, and so what a change is compared with."""
        return applied(self.current, self.pending)


def applied(config: Mapping[str, str], changes: Changes) -> dict[str, str]:
    return {key: value for key, value in {**config, **changes}.items() if value is not None}


def family(key: str) -> str:
    """`net` for `net0`."""
    return key.rstrip("0123456789")
