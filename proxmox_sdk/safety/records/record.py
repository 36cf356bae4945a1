"""Writes down one command or tool call as it goes."""

from __future__ import annotations

import secrets
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from proxmox_sdk import catalog
from proxmox_sdk.core.errors import ProxmoxError, RefusedError
from proxmox_sdk.safety.records.audit_log import AuditLog, cut, line_of
from proxmox_sdk.safety.records.intended_change import Change, guest_of, key_of, makes_a_guest
from proxmox_sdk.safety.records.job_account import Account, RecordedStep, StepState
from proxmox_sdk.safety.records.job_files import JobFiles
from proxmox_sdk.safety.refusal_errors import RecordError

if TYPE_CHECKING:
    from proxmox_sdk.core.call import Call, Reply
    from proxmox_sdk.workflows import BulkResult, StepEvent


class Record:
    """The lines of one command or tool call, which share an `id`.

    Args:
        log: Where its lines go, and `jobs` where others find them. With neither, it is in memory.
        caller: What the log says about who called, and `tool` what they called.
        warn: Is told, once for each kind, when something cannot be written.
        is_required: Whether a change is refused if the audit log cannot take it.

    Attributes:
        cluster: The cluster's name, and `addresses` what tells it from others.
        confinement: The setting that hides guests from the caller, in words.
        account: How far the change has got, once there is one.
    """

    def __init__(
        self,
        log: AuditLog | None,
        jobs: JobFiles | None,
        *,
        caller: Mapping[str, Any],
        tool: str,
        warn: Callable[[str], object],
        is_required: bool = True,
    ) -> None:
        self.id = secrets.token_hex(8)
        self.jobs = jobs
        self.cluster: str | None = None
        self.addresses: Sequence[str] = ()
        self.confinement = ""
        self.account: Account | None = None
        self._created = time.time()
        self._log = log
        self._common = {"id": self.id, "caller": caller, "tool": cut(tool, 200)}
        self.warn = warn
        self._is_required = is_required
        self._warned: set[str] = set()
        self._plan: dict[str, Any] | None = None
        self._change = Change("", ())
        self._intended = Account(self.id)
        self._decision = "allowed"
        # The steps of each guest of a bulk job, and which step each request belongs to.
        self._parts: dict[int | None, list[int]] = {}
        self._expected: dict[str | None, int] = {}
        self._guest: dict[str, Any] | None = None
        self._lock = threading.RLock()

    @property
    def log(self) -> AuditLog | None:
        return self._log

    @property
    def has_sent(self) -> bool:
        return bool(self.account and any(step.sent for step in self.account.steps))

    def begin(self, change: Change, cleared: Collection[str] | None = None) -> Account | None:
        """Start the change's account.

        With `cleared`, another job that it may repeat is returned instead, unless its id is there.
        `Inquiry.begin` finds out whether that one is over.
        """
        plan = {"summary": change.summary, "steps": change.steps}
        self._plan = plan | {"keys": change.keys, "addresses": self.addresses}
        self._plan |= {"only": self.confinement} if self.confinement else {}
        self._change, self._guest = change, change.guest
        line = self._line(plan=self._plan, guest=change.guest)
        account = Account.of([line])
        account.is_live, self._intended = True, account

        def is_rival(other: Account) -> bool:
            return cleared is not None and other.id not in cleared and self._repeats(other)

        try:
            if self.jobs and (rival := self.jobs.admit(account, line, is_rival)):
                return rival
        except OSError as error:
            self._no_file(error)
        self.account = account
        for number, step in enumerate(account.steps, 1):
            self._parts.setdefault(step.part, []).append(number)
            self._expected.setdefault(step.key, number)
        return None

    def withdraw(self) -> None:
        """Take back `begin`, before anything has been sent."""
        if self.account and self.jobs:
            self.jobs.release(self.account)
        self.account, self._parts, self._expected = None, {}, {}

    def steps_repeated(self, other: Account) -> list[RecordedStep]:
        """The steps of another job that the change last given to `begin` would repeat."""
        return other.steps_like(self._intended)

    def overlaps(self, other: Account) -> bool:
        """Of several calls at once, one may be over before another has made its plan."""
        has_ended = other.ending in ("done", "failed") and not self._change.allows_twins
        return has_ended and self._created < other.ended <= time.time()

    def sending(self, *, decision: str = "allowed", **facts: Any) -> int:
        """Put a request on the disk before it leaves, and return the number of its step."""
        with self._lock:
            account, self._decision = self.account, decision
            if account is None or not account.is_live:
                raise RecordError("The change was not sent, as its job has ended.")
            number = self._expected.get(key_of(facts["operation"], facts["arguments"]))
            if number is None:
                # A request that the plan did not foresee, or did so in other words.
                only = len(account.steps) == 1 and account.steps[0].state == "not_run"
                number = 1 if only else len(account.steps) + 1
            if number > len(account.steps):
                facts["summary"] = facts["operation"]
            facts |= {"step": number, "state": "unknown", "plan": self._plan, "guest": self._guest}
            if self._plan:
                facts["changes"] = self._change.values or None
            is_new = makes_a_guest(facts["operation"]) and "force" not in facts["arguments"]
            line = self._line(
                **facts, decision=decision, outcome="sending", new_guest=is_new or None
            )
            self._write(line, is_before=True)
            self._plan = None
            return number

    def accepted(self, step: int, reply: Reply, **facts: Any) -> str | None:
        """Note the server's yes to a step, and return the UPID of the task that it names."""
        data = None
        with suppress(ProxmoxError):
            data = reply.data if b'"UPID:' in reply.content or b'"pid"' in reply.content else None
        upid = data.strip() if isinstance(data, str) and data.startswith("UPID:") else None
        pid = data.get("pid") if isinstance(data, dict) else None
        caveat = None if upid or pid else _caveat(reply.call)
        state = "running" if upid or pid else "unknown" if caveat else "done"
        facts |= {"decision": self._decision, "task": upid, "pid": pid, "caveat": caveat}
        self._write(self._line(**facts, outcome="accepted", step=step, state=state))
        return upid

    def on_step(self, event: StepEvent) -> None:
        """For a job's keyword of this name."""
        with self._lock:
            assert self.account is not None
            part = event.guest.vmid if event.guest and event.guest.vmid in self._parts else None
            numbers = self._parts.get(part, [])
            if event.number > len(numbers):
                return
            number = numbers[event.number - 1]
            if len(numbers) > event.total:  # A guest has several turns, or several parts have none.
                key = key_of(event.step.operation, event.step.arguments)
                number = self._expected.get(key, number)
            step = self.account.steps[number - 1]
            if event.state == "sending":
                self._expected[key_of(event.step.operation, event.step.arguments)] = number
                self._guest = guest_of(event.guest) if part is None else None
            elif event.state != "accepted":
                self._step_is(number, event.state, event.problem, event.upid)
            elif event.upid and event.upid != step.upid:  # The reply did not name it.
                self._step_is(number, "running", None, event.upid)

    def add_outcomes(self, result: BulkResult) -> None:
        """A guest of a bulk job can fail, or turn out to need nothing, before its first step."""
        steps = self._intended.steps
        for each in result.outcomes:
            numbers = self._parts.get(each.guest.vmid, [])
            if isinstance(each.error, RefusedError):  # Its steps have not failed: they never ran.
                continue
            if all(steps[number - 1].state == "not_run" for number in numbers):
                for number in numbers[:1] if each.outcome == "failed" else ():
                    self._step_is(number, "failed", each.summary)
                for number in numbers if each.outcome == "unchanged" else ():
                    self._step_is(number, "done", "it was so already")

    def note(self, **facts: Any) -> None:
        """Add a line to the audit log that is not the last."""
        self._to_log(self._line(**facts))

    def close(self, outcome: str | None, *, is_interrupted: bool = False, **facts: Any) -> None:
        """Write the line that says how it ended. No request may follow."""
        with self._lock:
            account = self.account
            if account is None:
                self.note(**facts, outcome=outcome)
            elif account.is_live:
                try:
                    facts |= {"states": [self._final(step, outcome) for step in account.steps]}
                    facts |= {"interrupted": is_interrupted or None, "guest": account.guest}
                    if self.has_sent:
                        from proxmox_sdk.safety.undo.undo_fields import undo_fields

                        facts |= undo_fields(self._change, account, outcome)
                        self._write(self._line(**facts, outcome=outcome))
                    else:
                        self.note(**facts | {"states": None}, outcome=outcome)
                finally:
                    account.is_live = False
                    if self.jobs:
                        self.jobs.release(account)

    def _repeats(self, other: Account) -> bool:
        alike = self.steps_repeated(other)
        is_open = other.is_live or any(step.is_in_doubt for step in alike)
        is_open &= not other.was_repeated and (other.was_abandoned or not self._change.allows_twins)
        return bool(alike) and (is_open or self.overlaps(other))

    def _final(self, step: RecordedStep, outcome: str | None) -> StepState:
        """What the end of the whole says about a step that has not said so itself."""
        if outcome == "done" and step.state != "failed":
            return "running" if step.pid and self._change.is_call else "done"
        return "failed" if outcome == "failed" and step.is_in_doubt else step.state

    def _step_is(
        self, number: int, state: StepState, problem: str | None, upid: str | None = None
    ) -> None:
        facts = {"decision": self._decision, "task": upid, "problem": problem}
        line = self._line(**facts, outcome="step", step=number, state=state)
        # For one guest, the log's next line says how the step ended.
        self._write(line, is_logged=state == "running" or any(self._parts))

    def _line(self, **facts: Any) -> dict[str, Any]:
        return line_of(**self._common, cluster=self.cluster, **facts)

    def _write(
        self, line: dict[str, Any], *, is_before: bool = False, is_logged: bool = True
    ) -> None:
        with self._lock:
            account = self.account
            assert account is not None
            if not account.is_live:  # A bulk job's thread that has outlasted the job.
                return
            if is_logged:
                self._to_log(line, is_before=is_before)
            account.add(line)
            try:
                if self.jobs:
                    self.jobs.append(account, line, is_durable=is_before)
            except OSError as error:
                self._no_file(error)

    def _to_log(self, line: dict[str, Any], *, is_before: bool = False) -> None:
        try:
            if self._log:
                self._log.append(line, is_durable=is_before)
        except OSError as error:
            if is_before and self._is_required:
                raise RecordError(
                    f"The change was not sent, as the audit log cannot be written: {error}."
                ) from None
            self._warn_once("the audit log cannot be written", error)

    def _no_file(self, error: OSError) -> None:
        self._warn_once(
            "no record of this change can be kept, so no other process can tell how far it got "
            "or keep from repeating it",
            error,
        )

    def _warn_once(self, what: str, error: OSError) -> None:
        if what not in self._warned:
            self._warned.add(what)
            self.warn(f"{what}: {error}")


def _caveat(call: Call) -> str | None:
    """Some work goes on in the background, although the reply names no task."""
    request = catalog.identify(call)
    if request and request.operation.starts_task:
        return "it was accepted, but the reply names no task"
    return catalog.caveat(request.operation) if request else None
