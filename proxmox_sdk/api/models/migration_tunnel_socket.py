# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class MigrationTunnelSocket(Model):
    """The result of `nodes(node).qemu(vmid).mtunnelwebsocket.get()` and similar calls."""

    port: str | None = None
    """Port of the tunnel, if it has one."""
    socket: str | None = None
    """Path of the tunnel's Unix socket on the node."""
