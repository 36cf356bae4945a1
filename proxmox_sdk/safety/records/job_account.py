"""What the lines of a job say about it: what ran, what is unknown and what never ran."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

StepState = Literal["done", "failed", "running", "unknown", "not_run"]

_LABELS: dict[StepState, str] = {
    "done": "Done",
    "failed": "Failed",
    "running": "Under way",
    "unknown": "Unknown",
    "not_run": "Not run",
}
_IN_DOUBT = ("running", "unknown")


@dataclass
class RecordedStep:
    """One step of a job.

    Attributes:
        state: `running` has been accepted and not seen to end. `unknown` may have been sent.
        upid: Its task, and `pid` its process in a VM.
        part: In a bulk job, the id of its guest.
        problem: Why it failed, or what is known about a step in doubt.
        caveat: Why the server's yes to it proves little.
        operation: That of its request, which left with `arguments` at the time `sent`.
    """

    summary: str
    state: StepState = "not_run"
    upid: str | None = None
    pid: int | None = None
    part: int | None = None
    problem: str | None = None
    caveat: str | None = None
    key: str | None = None
    operation: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    sent: float = 0.0

    def __str__(self) -> str:
        process = f"process {self.pid}" if self.pid else None
        handle = f"task {self.upid}" if self.upid else process
        details = (handle if self.is_in_doubt else None, (self.problem or "").partition("\n")[0])
        return ": ".join(filter(None, (self.summary, "; ".join(filter(None, details)))))

    @property
    def is_in_doubt(self) -> bool:
        return self.state in _IN_DOUBT


@dataclass
class Account:
    """How far a job got.

    Attributes:
        id: That of its lines in the audit log.
        caller: The name of the key or token that asked for it, if there was one.
        confinement: The setting that hid other guests from that caller, if any did.
        guest: The `vmid`, `kind`, `node` and `name` of the one that it changes or makes.
        is_new_guest: Whether a request to make that guest has left.
        is_live: Whether a process is still carrying it out.
        ending: The `outcome` of its last line. None while it lives, or if its process was killed.
        problem: What that line says went wrong.
        was_interrupted: Whether a signal or a cancellation ended it.
        was_told: Whether somebody has been given its account since then.
        was_repeated: Whether the same change has been let through after it.
    """

    id: str
    summary: str = ""
    steps: list[RecordedStep] = field(default_factory=list)
    guest: dict[str, Any] | None = None
    is_new_guest: bool = False
    is_live: bool = False
    ending: str | None = None
    problem: str | None = None
    was_interrupted: bool = False
    was_told: bool = False
    was_repeated: bool = False
    addresses: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    began: float = 0.0
    updated: float = 0.0
    ended: float = 0.0
    caller: str | None = None
    confinement: str = ""

    @classmethod
    def of(cls, lines: Iterable[Mapping[str, Any]]) -> Account:
        """From one job's lines, be they the audit log's or those of its own file."""
        account = cls("")
        for line in lines:
            account.add(line)
        return account

    def add(self, line: Mapping[str, Any]) -> None:
        self.updated = datetime.fromisoformat(line["time"]).timestamp()
        if "plan" in line and not self.summary:
            plan = line["plan"]
            self.id, self.summary, self.began = line["id"], plan["summary"], self.updated
            self.addresses, self.keys = tuple(plan["addresses"]), tuple(plan["keys"])
            self.caller = (line.get("caller") or {}).get("name")
            self.confinement = plan.get("only", "")
            self.steps = [_planned(step) for step in plan["steps"]]
        self.guest = line.get("guest", self.guest)
        self.is_new_guest |= line.get("new_guest", False)
        self.was_told |= line.get("told", False)
        self.was_repeated |= line.get("repeated", False)
        if "step" in line:
            self._add_to_step(line)
        if "states" in line:
            self.ending, self.was_interrupted = line["outcome"], line.get("interrupted", False)
            self.problem, self.ended = line["problem"], self.updated
            for step, state in zip(self.steps, line["states"], strict=False):
                step.state = state

    def _add_to_step(self, line: Mapping[str, Any]) -> None:
        if line["step"] > len(self.steps):
            self.steps.append(RecordedStep(line["summary"], part=line.get("part")))
        step = self.steps[line["step"] - 1]
        step.state, step.problem = line["state"], line["problem"]
        if line["outcome"] == "sending":
            step.upid, step.pid, step.caveat = None, None, None
            step.operation, step.arguments = line["operation"], line["arguments"]
            step.sent = self.updated
        step.upid, step.pid = line["task"] or step.upid, line.get("pid", step.pid)
        step.caveat = line.get("caveat", step.caveat)

    @property
    def outcome(self) -> Literal["done", "running", "unknown", "incomplete"]:
        """`done` only if every step is. `incomplete` is over, with a step failed or never run."""
        states = {step.state for step in self.steps}
        if self.is_live or "running" in states:
            return "running"
        if "unknown" in states or not states:
            return "unknown"
        return "done" if states == {"done"} and self.ending != "failed" else "incomplete"

    @property
    def was_cut_short(self) -> bool:
        """Whether its process left it before the end, or could not learn that."""
        return not self.is_live and (self.was_interrupted or self.ending not in ("done", "failed"))

    @property
    def was_abandoned(self) -> bool:
        """Whether it was cut short against its caller's wish, unlike with `--no-wait`."""
        return self.was_cut_short and self.ending != "running"

    def is_for(self, caller: str | None) -> bool:
        """A caller with a name is told only of their own jobs."""
        return caller in (None, self.caller)

    def is_on(self, addresses: Iterable[str]) -> bool:
        return not {*self.addresses}.isdisjoint(addresses)

    def is_more_than(self, upid: str) -> bool:
        """Whether the success of this task of the job would leave something to tell."""
        part = next(step.part for step in self.steps if step.upid == upid)
        steps = [step for step in self.steps if self.was_cut_short or step.part == part]
        return len(steps) > 1 or (part is None and self.ending == "failed")

    def steps_like(self, other: Account) -> list[RecordedStep]:
        """Those of its steps, if any, that `other` would repeat."""
        if not self.is_on(other.addresses):
            return []
        if not {*self.keys}.isdisjoint(other.keys):
            return self.steps
        keys = {step.key for step in other.steps} - {None}
        # A bulk job has no claim on the guests that it has yet to reach, or is done with.
        begun = {step.part for step in self.steps if step.state != "not_run"}
        left = {step.part for step in self.steps if step.state not in ("done", "failed")}
        parts = {step.part for step in self.steps if step.key in keys} & {None, *(begun & left)}
        return [step for step in self.steps if step.part in parts]

    @property
    def headline(self) -> str:
        is_whole = self.is_live or all(step.state != "not_run" for step in self.steps)
        verdict = {
            "done": "is done",
            "running": "is still running" if is_whole else "was cut short, but a step goes on",
            "unknown": "was cut short, and not all of its outcome is known",
            "incomplete": "stopped before its end",
        }
        return f"The job to {self.summary} {verdict[self.outcome]}."

    def __str__(self) -> str:
        return f"{self.headline}\n{self.progress}"

    @property
    def progress(self) -> str:
        """A line for each step, grouped by what became of it."""
        lines = []
        for state, label in _LABELS.items():
            lines += [f"{label}: {step}" for step in self.steps if step.state == state]
        if self.ending == "failed" and all(step.state == "done" for step in self.steps):
            lines.append(f"Then: {self.problem or 'it ended with a failure'}")
        # A new guest's image may be fetched first.
        making = next((it for it in self.steps if "node_storage_" not in str(it.operation)), None)
        if self.guest and self.is_new_guest and making and making.state != "failed":
            verb = "is" if making.state == "done" else "would be"
            lines.append(f"The new guest's id {verb} {self.guest['vmid']}.")
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data. A step's `vmid` is set in a bulk job."""
        steps = [
            {"summary": step.summary, "state": step.state, "upid": step.upid, "pid": step.pid}
            | {"vmid": step.part, "problem": step.problem}
            for step in self.steps
        ]
        return {
            "change": self.id,
            "summary": self.summary,
            "outcome": self.outcome,
            "guest": self.guest,
            "steps": steps,
        }


@dataclass(frozen=True)
class Sought:
    """What somebody wants to wait for.

    Attributes:
        job: The one that was named, or that has more to tell than its task `upid` does.
        warning: Why the task's success may not be the whole story.
    """

    job: Account | None = None
    upid: str | None = None
    warning: str | None = None


def _planned(step: Mapping[str, Any]) -> RecordedStep:
    known = {name: step[name] for name in ("state", "part", "problem", "key") if name in step}
    return RecordedStep(step["summary"], **known)


def guests_named_by(job: Account) -> set[int]:
    """The ids of the guests that the job's account names."""
    from proxmox_sdk import catalog
    from proxmox_sdk.workflows.raw_calls.reach import Arguments, reach_of

    ids = {(job.guest or {}).get("vmid"), *(step.part for step in job.steps)}
    ways = {each.id: each.reach for each in catalog.operations()}
    for step in job.steps:
        reach = reach_of(Arguments(ways.get(step.operation or "") or {}, step.arguments))
        ids |= {*reach.guests, *reach.copied, reach.created}
    return {vmid for vmid in ids if vmid}
