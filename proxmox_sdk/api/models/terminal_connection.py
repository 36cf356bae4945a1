# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class TerminalConnection(Model):
    """The result of `nodes(node).qemu(vmid).termproxy.post()` and similar calls."""

    __secrets__ = ("ticket",)

    port: int | None = None
    """Port on the node where the session waits."""
    ticket: str | None = None
    """Short-lived secret that admits you to the session."""
    upid: str | None = None
    """Id of the task."""
    user: str | None = None
    """User that the ticket was issued to."""
