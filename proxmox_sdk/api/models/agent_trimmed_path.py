# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentTrimmedPath(Model):
    """`paths` in the result of `nodes(node).qemu(vmid).agent.fstrim.post()`."""

    error: str | None = None
    minimum: int | None = None
    path: str | None = None
    trimmed: int | None = None
