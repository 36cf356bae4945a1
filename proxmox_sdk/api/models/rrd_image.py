# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class RrdImage(Model):
    """The result of `nodes(node).qemu(vmid).rrd.get()` and similar calls."""

    filename: str | None = None
    """Path of the PNG file on the node."""
    image: str | None = None
    """The PNG, with one character for each byte."""
