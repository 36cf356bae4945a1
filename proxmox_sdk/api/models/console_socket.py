# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ConsoleSocket(Model):
    """The result of `nodes(node).qemu(vmid).vncwebsocket.get()` and similar calls."""

    port: str | None = None
    """Port on the node where the session waits."""
