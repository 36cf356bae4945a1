"""The memory that a node has free, and that a guest would need there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.info import GuestInfo

if TYPE_CHECKING:
    from proxmox_sdk.models import (
        ClusterResource,
    )


def free_bytes(node: ClusterResource) -> int | None:
    """Without Sys.Audit on it, a node shows no memory at all."""
    return node.maxmem - (node.mem or 0) if node.maxmem else None


def memory_unknown(guests: str, node: str) -> str:
    return f"whether {node} has the memory for {guests} is unknown: seeing it needs Sys.Audit there"


def memory_needed(guest: GuestInfo) -> int:
    """All that it may use, since a guest's present use says nothing of the next minute's."""
    return 0 if guest.status == "stopped" else guest.maxmem or 0
