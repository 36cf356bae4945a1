"""The decorators that declare a job which only reads. It has no plan, and so loads no engine."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, Unpack

if TYPE_CHECKING:
    from proxmox_sdk.workflows.engine.job_facts import Facts

F = TypeVar("F")


def guest_reading(**facts: Unpack[Facts]) -> Callable[[F], F]:
    """Declares `guest.NAME`. The function takes the guest's tracker first."""
    return lambda read: read


def cluster_reading(**facts: Unpack[Facts]) -> Callable[[F], F]:
    """Declares `pve.NAME`. The function takes the API first."""
    return lambda read: read
