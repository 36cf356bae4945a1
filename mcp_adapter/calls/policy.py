"""What the settings allow on one cluster, and what they ask about first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mcp_adapter.startup.flags import ACCESS_LEVELS, Options
from proxmox_sdk.catalog import RISKS, Operation, Risk
from proxmox_sdk.safety import jobs_done_by

if TYPE_CHECKING:
    from proxmox_sdk.workflows import Judgement

WireArguments = Mapping[str, str | tuple[str, ...]]

# It carries other calls inside it, where `--exclude` cannot see them.
_BATCH = "node_execute_post"

_JOBS = {
    **{f"{job}_guest": job for job in ("backup", "clone", "create", "delete", "migrate")},
    "power_guest": "power",
    "snapshot_guest": "snapshot",
    "proxmox-execute-container-command": "run_in_container",
    "proxmox-execute-vm-command": "run_in_vm",
}


def risk_of(operation: Operation, arguments: WireArguments, judgement: Judgement | None) -> Risk:
    """A judgement can clear only what depends on the guest's present config."""
    if judgement is None:
        return operation.risk_of(arguments)
    return max(operation.risk_of(arguments, state_known=True), judgement.risk, key=RISKS.index)


def is_change(risk: Risk) -> bool:
    return risk not in ("read", "sensitive")


@dataclass(frozen=True)
class Policy:
    """`ceiling` is the cluster's own access level, and `source` says where that is set."""

    options: Options
    ceiling: str = "full"
    source: str = ""

    @property
    def access(self) -> str:
        return min(self.options.access, self.ceiling, key=ACCESS_LEVELS.index)

    def refusal(
        self,
        operation: Operation,
        arguments: WireArguments | None = None,
        judgement: Judgement | None = None,
    ) -> str | None:
        """Why it is forbidden, or None. Without arguments, why no arguments would do.

        Without a `judgement` of its effect on the guest, the worse is assumed.
        """
        if operation.no_tool_reason:
            return f"{operation.id} cannot be called from here: {operation.no_tool_reason}."
        risk = operation.risk if arguments is None else risk_of(operation, arguments, judgement)
        needs = self.access_needs(risk) + self.exclusions(operation, arguments)
        if risk == "exec" and self.options.exec_allow:
            needs.append("--exec-allow closes every other way to run a command")
        if not needs:
            return None
        reasons = list(judgement.reasons) if judgement else []
        if arguments is not None and not reasons:
            reasons = operation.risk_reasons(arguments, state_known=judgement is not None)
        why = f", as this {' and '.join(reasons)}" if reasons else ""
        return f"{operation.id} (class {risk}{why}) is refused: {'; '.join(needs)}."

    def command_refusal(self, argv: Sequence[str]) -> str | None:
        """Why this program may not run in a guest, or None."""
        allowed = self.options.exec_allow
        needs = self.access_needs("exec")
        if allowed and argv[0] not in allowed:
            needs.append(f"--exec-allow permits only {', '.join(allowed)}")
        return f"Running {argv[0][:200]!r} is refused: {'; '.join(needs)}." if needs else None

    def access_needs(self, risk: Risk) -> list[str]:
        level = risk if risk in ACCESS_LEVELS else "full"
        enough = ACCESS_LEVELS[ACCESS_LEVELS.index(level) :]
        needs = [] if self.options.access in enough else [f"it needs --access {level}"]
        if self.ceiling not in enough:
            needs.append(f"it needs the access of {self.source} raised to {level}")
        return needs

    def exclusions(self, operation: Operation, arguments: WireArguments | None = None) -> list[str]:
        return [
            f"--exclude {name} forbids it"
            for name in self.options.exclude
            if operation.id in (name, _BATCH)
            or operation.has_tag(name)
            or (name in _JOBS and _JOBS[name] in jobs_done_by(operation, arguments or {}))
        ]

    def asks_about(
        self, operation: Operation, arguments: WireArguments, judgement: Judgement | None = None
    ) -> bool:
        risk = risk_of(operation, arguments, judgement)
        if self.options.confirm == "never" or not is_change(risk):
            return False
        interrupts = operation.interrupts_with(arguments, state_known=judgement is not None)
        is_harsh = risk != "write" or interrupts or bool(judgement and judgement.interrupts)
        return is_harsh or self.options.confirm == "always"
