# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_failure import AgentFailure


class AgentOutcome(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.ping.post()` and similar calls."""

    error: AgentFailure | None = None
    """Why the agent refused the command; absent on success."""
