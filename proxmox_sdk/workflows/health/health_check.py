"""What every check has: the survey, a way to word its findings, and reads that may fail."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Literal, Protocol

from proxmox_sdk.core.errors import PermissionDeniedError, ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
    Severity,
    grant_auditor,
    reason,
)
from proxmox_sdk.workflows.health.survey import Survey
from proxmox_sdk.workflows.phrases import some

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

_NODES_AT_ONCE = 8


@dataclass(frozen=True)
class CheckOptions:
    """What the caller asked for. Ages are seconds, and `None` leaves that check out."""

    backup_age: float | None
    snapshot_age: float | None
    smart: bool
    unused_disks: Literal["quick", "all", "off"]


class AsyncReading(Protocol):
    async def __call__(self) -> Iterable[Finding]: ...


class AsyncNodeReading(Protocol):
    async def __call__(self, node: str, /) -> Iterable[Finding]: ...


@dataclass
class AsyncHealthCheck(ABC):
    """One run of one check.

    Attributes:
        name: The `check` of its findings.
        rank: Among findings of one severity, those of a lower rank come first.
        subject: What is said to be not checked when a read fails.
        earlier: The findings of the checklist's earlier rounds.
    """

    name: ClassVar[str]
    rank: ClassVar[int]
    subject: ClassVar[str]

    api: AsyncApi
    survey: Survey
    options: CheckOptions
    earlier: Sequence[Finding]

    @abstractmethod
    async def find(self) -> Iterable[Finding]:
        """Read, and say what is wrong. A read that raises becomes a `not_checked` finding."""

    async def guarded(self, read: AsyncReading, node: str | None = None) -> list[Finding]:
        """What `read` finds, or why it failed."""
        try:
            return list(await read())
        except ProxmoxError as error:
            what = f"{self.subject} of {node}" if node else self.subject
            return [self.could_not_read(what, error, node)]

    async def on_each(self, nodes: Sequence[str], read: AsyncNodeReading) -> list[Finding]:
        """Ask a few nodes at a time. One that fails does not hide the others."""

        async def ask(node: str) -> list[Finding]:
            return await self.guarded(partial(read, node), node)

        return [each for found in await map_bounded(ask, nodes, _NODES_AT_ONCE) for each in found]

    def finding(
        self,
        severity: Severity,
        message: str,
        next_step: str,
        action: NextAction | None = None,
        *,
        node: str | None = None,
        guest: GuestInfo | None = None,
        storage: str | None = None,
    ) -> Finding:
        """`action` is shown after `next_step`, whose last sentence should say what it does."""
        where, vmid = (node or guest.node, guest.vmid) if guest else (node, None)
        return Finding(severity, self.name, message, next_step, where, vmid, storage, action)

    def not_checked(self, what: str, why: str, next_step: str, node: str | None = None) -> Finding:
        return self.finding("not_checked", f"{what} not checked: {why}", next_step, node=node)

    def could_not_read(self, what: str, error: ProxmoxError, node: str | None = None) -> Finding:
        next_step = error.advice or "Try again, and look at the node's journal if it fails again."
        if isinstance(error, PermissionDeniedError) and error.status:
            next_step = grant_auditor("/")
        return self.not_checked(what, reason(error, node), next_step, node)

    def not_audited(self, what: str, nodes: Sequence[str], grant_on: str) -> Finding:
        """For nodes that show this user less, or nothing, for lack of Sys.Audit."""
        why = self.survey.lacking("Sys.Audit", some([f"/nodes/{node}" for node in nodes]))
        return self.not_checked(f"{what} {some(nodes)}", why, grant_auditor(grant_on))
