# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class VncConnection(Model):
    """The result of `nodes(node).qemu(vmid).vncproxy.post()` and similar calls."""

    __secrets__ = ("password", "ticket")

    cert: str | None = None
    """Certificate of the cluster's CA, in PEM, to verify the connection with."""
    password: str | None = None
    """Short-lived password for the session."""
    port: int | None = None
    """Port on the node where the session waits."""
    ticket: str | None = None
    """Short-lived secret that admits you to the session."""
    upid: str | None = None
    """Id of the task."""
    user: str | None = None
    """User that the ticket was issued to."""
