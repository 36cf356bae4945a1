"""One call of a tool: its arguments, its gate, and its way to the user."""

from __future__ import annotations

import math
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mcp_adapter.calls.early_ends import Declined, Unconfirmed
from mcp_adapter.calls.grants import Grant
from mcp_adapter.results.fitting import Result, size
from mcp_adapter.results.result_pages import Listing, Query
from mcp_adapter.results.unfinished import fields_of
from mcp_adapter.startup.clusters import Cluster
from mcp_adapter.tools.tool import Tool
from proxmox_sdk import RefusedError, safety
from proxmox_sdk.safety import Record, RepeatError

if TYPE_CHECKING:
    from mcp_adapter.calls.service import Service
    from proxmox_sdk import AsyncProxmox, Call
    from proxmox_sdk.workflows import AsyncPlan

INVALID_CODE = (
    "Nothing was sent: the confirmation has expired, has been used or is for another call or "
    "caller, or the guest has changed since. Call again without it."
)
_OTHERS_CHANGE = (
    "Nothing was sent: another caller has begun the same change, and it may still be under way. "
    "Look at the guest before you try again."
)
# Leaves room for the rest of a result, so that no cut can hide a part of what is agreed to.
_LONGEST_QUESTION = 12_000
# However short the wait limit is, a call has this many seconds to read and to send its change.
_TIME_TO_START = 3.0
# No wait at all means "start it, and do not wait", which says nothing about a slow link.
_TIME_WITH_NO_WAIT = 10.0


def identity(
    transport: str,
    client: str | None = None,
    address: str | None = None,
    grant: Grant | None = None,
) -> dict[str, Any]:
    who = safety.caller_facts(transport, client, address)
    named = {"name": grant.name, "username": grant.username} if grant else {}
    return who | {field: value for field, value in named.items() if value}


async def _no_progress(message: str) -> None:
    """For a caller that does not listen."""


@dataclass(frozen=True)
class Caller:
    """Who calls.

    Attributes:
        identity: What the audit log says about them.
        can_ask: Whether the client can put a question to its user.
        answer: The code of that question, and whether the user agreed.
        grant: Their own limits, if they have a named key or a token.
    """

    identity: dict[str, Any]
    report: Callable[[str], Awaitable[None]] = _no_progress
    can_ask: bool = False
    answer: tuple[str, bool] | None = None
    grant: Grant | None = None

    @property
    def name(self) -> str | None:
        return self.grant.name if self.grant else None


@dataclass
class Invocation:
    """`arguments` are our own, and `parameters` those of a generated tool's operation.

    A tool puts into `facts` what the audit log should say, and into `known` what its result
    should hold even if it ends early. `is_detached` is set once its change has outlasted it, and
    `is_cut_short` if that was left before its end.
    """

    service: Service
    tool: Tool
    cluster: Cluster
    caller: Caller
    record: Record
    arguments: dict[str, Any]
    parameters: dict[str, Any]
    facts: dict[str, Any] = field(default_factory=dict)
    known: dict[str, Any] = field(default_factory=dict)
    started: float = field(default_factory=time.monotonic)
    is_detached: bool = False
    is_cut_short: bool = False

    def seconds_left(self, at_least: float = 0) -> float | None:
        """Of the wait limit, which counts from the start, as the client's own limit does."""
        limit = max(self.service.wait_limit, at_least)
        return None if limit == math.inf else max(self.started + limit - time.monotonic(), 0)

    def seconds_to_answer(self) -> float | None:
        """Until the call has to end, whatever the cluster does."""
        return self.seconds_left(_TIME_TO_START if self.service.wait_limit else _TIME_WITH_NO_WAIT)

    @cached_property
    def gate(self) -> safety.AsyncGate:
        policy = replace(self.cluster.policy, ask=self._confirm)
        # A user's answer counts even if the change has since become one that needs none.
        policy = replace(policy, confirm="always") if self.caller.answer else policy
        return safety.AsyncGate(policy, self.record)

    @cached_property
    def pve(self) -> AsyncProxmox:
        return self.cluster.client(self.gate)

    @cached_property
    def inquiry(self) -> safety.AsyncInquiry:
        """Where the settings forbid reading a task, its step stays unknown."""
        return safety.AsyncInquiry(self.pve, self.record.jobs, caller=self.caller.name)

    def pick(self, *names: str) -> dict[str, Any]:
        return {name: self.arguments[name] for name in names if name in self.arguments}

    def query(self, subject: object) -> Query:
        return Query.of(
            [self.caller.name, self.cluster.name, self.tool.name, subject], self.arguments
        )

    async def page(
        self, name: str, subject: object, read: Callable[[], Awaitable[Listing]]
    ) -> dict[str, Any]:
        return await self.service.pager.page(self.query(subject), name, read)

    def write_down(self, result: Result, decision: str | None = None) -> None:
        """Add the line that says how the call ended. A change that outlasts it gets another."""
        outcome = None if decision else result.outcome or ("failed" if result.is_error else "done")
        facts = self.facts | {
            "decision": decision or self.gate.decision,
            "task": next(reversed(self.gate.tasks), None),
            "problem": result.body.get("problem"),
        }
        if self.is_detached:
            self.record.note(**facts, outcome=outcome)
        else:
            self.record.close(outcome, is_interrupted=self.is_cut_short, **facts)

    async def admit(self, plan: AsyncPlan[Any]) -> None:
        """Open the gate for the plan, or end the call here to have it confirmed."""
        with self._telling_of_repeats():
            await self.gate.admit(plan)

    async def admit_call(self, call: Call) -> Call:
        """The same for one request. Returns it as it has to be sent."""
        self.cluster.client(self.gate)  # The gate reads the guest through the client it binds.
        with self._telling_of_repeats():
            return await self.gate.admit_call(call)

    @contextmanager
    def _telling_of_repeats(self) -> Iterator[None]:
        try:
            yield
        except RepeatError as repeat:
            if not repeat.earlier.is_for(self.caller.name):
                raise RefusedError(_OTHERS_CHANGE) from None
            self.known |= fields_of(repeat.earlier)
            if "wait_task" in self.service.tools:
                repeat.advice = "wait_task tells how it ends."
            raise

    def _confirm(self, question: safety.Question) -> bool:
        """A code is good only while the change's effect and guests are those it was given for."""
        codes, answer, summary = self.service.confirmations, self.caller.answer, str(question)
        if len(self.service.clusters) > 1:
            summary = f"On the cluster {self.cluster.name}: {summary}"
        # A plan's steps have their secrets masked, so a job's own arguments have to count too.
        aside = ("confirmation", "guest", "vmid", "node")
        given = {name: value for name, value in self.arguments.items() if name not in aside}
        is_raw = self.tool.operation or self.tool.name == "proxmox-api"
        change = [self.cluster.name, self.tool.name, question.effect, None if is_raw else given]
        change.append(self.caller.name)
        code, has_agreed = answer or (self.arguments.get("confirmation"), True)
        # A question's code is bound to the question, so a model cannot answer in the user's place.
        if not code:
            if size(summary) > _LONGEST_QUESTION:
                raise RefusedError(
                    f"Nothing was sent: the change takes over {_LONGEST_QUESTION} bytes to show, "
                    "so it cannot be confirmed. Split it up, or it needs --confirm never."
                )
            raise Unconfirmed(summary, codes.issue([*change, self.caller.can_ask]))
        is_valid = codes.redeem(code, [*change, answer is not None])
        if not has_agreed:
            raise Declined(summary)
        if not is_valid:
            raise RefusedError(INVALID_CODE)
        return True
