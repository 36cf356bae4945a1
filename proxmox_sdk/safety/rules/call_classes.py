"""What kind of thing a call or plan is: its risk, a change, or the start of a program."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from proxmox_sdk.catalog import RISKS, Operation, Risk
from proxmox_sdk.catalog.risk import WireArguments

if TYPE_CHECKING:
    from proxmox_sdk.workflows import AsyncPlan, Judgement, Plan

# A command in a container. It goes over SSH, so the catalogue has no such operation.
OVER_SSH = "pct_exec"
PROGRAM_STARTS = (OVER_SSH, "qemu_agent_exec_post")


def risk_of(operation: Operation, arguments: WireArguments, judgement: Judgement | None) -> Risk:
    """A judgement can clear only what depends on the present state."""
    if judgement is None:
        return operation.risk_of(arguments)
    # These lose nothing where the file's name is free, or the job has only just made the VM.
    if operation.id in ("node_storage_upload_post", "qemu_template_post"):
        return max("write", judgement.risk, key=RISKS.index)
    return max(operation.risk_of(arguments, state_known=True), judgement.risk, key=RISKS.index)


def is_change(risk: Risk) -> bool:
    """Whether a call of this class is confirmed and logged."""
    return risk not in ("read", "sensitive")


def runs_a_command(plan: Plan[Any] | AsyncPlan[Any]) -> bool:
    """Whether the plan is only to run a program in a guest, and is not a job that uses one."""
    return plan.job == "guest.run"
