# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentCcwAddress(Model):
    """`ccw-address` in the result of `nodes(node).qemu(vmid).agent.get_fsinfo.get()`."""

    cssid: int | None = None
    """Number of the channel subsystem."""
    devno: int | None = None
    """Number of the channel device."""
    ssid: int | None = None
    """Number of the subchannel set."""
    subchno: int | None = None
    """Number of the subchannel."""
