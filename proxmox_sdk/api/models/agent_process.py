# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentProcess(Model):
    """The result of `nodes(node).qemu(vmid).agent.exec.post()`."""

    pid: int | None = None
    """Process id inside the guest, for `nodes(node).qemu(vmid).agent.exec_status.get()`."""
