"""The id of a handle that was given in place of a name, with what tells its guest from another."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, Protocol

from proxmox_sdk.core.config.address import is_demo

if TYPE_CHECKING:
    from proxmox_sdk.workflows.guests.info import GuestInfo


class Client(Protocol):
    @property
    def _session(self) -> Any: ...


class HeldId(int):
    """`info` and `marks` are what the handle knew, as in its tracker."""

    info: GuestInfo
    marks: tuple[str, ...]

    def fits(self, listed: GuestInfo) -> bool:
        """Whether a listing's guest with this id can be the handle's."""
        known = self.info
        is_named_alike = None in (known.name, listed.name) or known.name == listed.name
        return known.status != "deleted" and known.kind == listed.kind and is_named_alike


def cluster_of(client: Client) -> Hashable:
    """Equal for two clients that were given the same addresses, in any order."""
    settings = client._session.settings
    # A demo cluster is its own transport.
    demo = id(settings.transport) if is_demo(settings.addresses[0]) else None
    return frozenset(settings.addresses), demo
