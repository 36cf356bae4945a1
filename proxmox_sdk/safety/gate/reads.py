"""The part of the gate that changes nothing: it judges reads, and tells what it would refuse."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from proxmox_sdk import catalog
from proxmox_sdk.safety.records.intended_change import facts_of
from proxmox_sdk.safety.refusal_errors import ReadRefusedError

if TYPE_CHECKING:
    from proxmox_sdk.core.call import Call, Reply
    from proxmox_sdk.core.transport.interception import AsyncSend
    from proxmox_sdk.core.transport.session import AsyncSession
    from proxmox_sdk.safety.protection.guest_watch import AsyncGuestWatch
    from proxmox_sdk.safety.records.record import Record
    from proxmox_sdk.safety.rules.policy import Policy
    from proxmox_sdk.workflows import Step
    from proxmox_sdk.workflows.jobs.history.change_types import SentChange

_FOLLOWS_A_TASK = ("node_tasks_status_get", "node_tasks_log_get")


class AsyncReadGate:
    def __init__(self, policy: Policy, record: Record, *, is_scripted: bool) -> None:
        self.policy = policy
        self.record = record
        self.warn = record.warn
        self._is_scripted = is_scripted
        self.tasks: dict[str, None] = {}
        self._watch: AsyncGuestWatch | None = None

    @property
    def hiding_setting(self) -> str:
        """The setting that hides guests, in words. Empty if none does."""
        return self.policy.hiding_setting

    async def hides_any(self, ids: Collection[int], *, if_gone: bool = False) -> bool:
        """Whether one of these guests exists and is hidden or, `if_gone`, is once deleted."""
        return bool(self._watch and await self._watch.hides_any(ids, if_gone=if_gone))

    async def shows_all(self, ids: Collection[int] | None) -> bool:
        """Whether each of these guests, present or deleted, may be named. None is any guest."""
        return not self._watch or await self._watch.shows_all(ids)

    async def foresee(self, steps: Sequence[Step]) -> str | None:
        """Why the steps would be refused for the guests that they reach, or None."""
        return await self._watch.plan_refusal(steps) if self._watch else None

    async def idle_selectors(self) -> list[str]:
        """A warning for each selector of the policy that matches no guest."""
        return await self._watch.idle_selectors() if self._watch else []

    async def let_look(self, call: Call, send: AsyncSend) -> Reply:
        """A screen can show a secret. Looking at it changes nothing, so a protected guest's too."""
        request = catalog.identify(call)
        facts = facts_of(call) | {"risk": "sensitive"}
        # The MCP server has a line for each of its calls.
        note = self.record.note if self._is_scripted else lambda **facts: None
        refusal = self.policy.look_refusal(request)
        if request and not refusal and not await self.shows_all([int(request.path_values["vmid"])]):
            refusal = f"The screen is refused: {self.hiding_setting} does not show this guest."
        if refusal:
            note(**facts, decision="refused", problem=refusal)
            raise ReadRefusedError(refusal)
        outcome = "failed"
        try:
            reply, outcome = await send(call), "done"
        finally:
            note(**facts, decision="allowed", outcome=outcome)
        return reply

    def logged_changes(self, since: float) -> list[SentChange] | str | None:
        """For `recent_changes`, which lies below this package and so cannot read the log itself."""
        from proxmox_sdk.safety.records.cluster_activity import logged_changes

        record = self.record
        if record.log is None:
            return None
        if self.policy.only:  # Any line's text may name a guest, and no reply's filter sees it.
            return "it may name guests that are hidden here"
        return logged_changes(record.log, since, record.cluster, record.addresses)

    def _watch_guests(self, session: AsyncSession) -> None:
        if self.policy.guest_limits and not self._watch:
            from proxmox_sdk.safety.protection.guest_watch import AsyncGuestWatch

            self._watch = AsyncGuestWatch(session, self.policy)

    async def _read(self, call: Call, request: catalog.Request | None, send: AsyncSend) -> Reply:
        self._judge_read(call, request)
        if not (self._watch and request) or self._follows_own_task(request):
            return await send(call)
        await self._watch.warn_once(self.warn)
        return await self._watch.read(request, send)

    def _judge_read(self, call: Call, request: catalog.Request | None) -> None:
        if request is None:
            refusal = self.policy.unknown_refusal(call)
        elif self._follows_own_task(request):
            return  # A change that is allowed is not over until its task is, whatever is excluded.
        else:
            refusal = self.policy.refusal(request.operation, request.arguments)
        if refusal:
            raise ReadRefusedError(refusal, advice="No privilege of the token can change that.")

    def _follows_own_task(self, request: catalog.Request) -> bool:
        return request.operation.id in _FOLLOWS_A_TASK and request.path_values["upid"] in self.tasks
