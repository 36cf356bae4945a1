# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_trimmed_path import AgentTrimmedPath


class AgentTrim(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.fstrim.post()`."""

    paths: list[AgentTrimmedPath] | None = None
    """One outcome for each file system."""
