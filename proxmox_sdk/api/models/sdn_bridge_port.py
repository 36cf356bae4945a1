# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SdnBridgePort(Model):
    """`ports` in the result of `nodes(node).sdn.zones(zone).bridges.get()`."""

    index: str | None = None
    """Which of the guest's network cards the port is."""
    name: str | None = None
    """Interface name of the port."""
    primary_vlan: float | None = None
    """VLAN given to the port's untagged traffic, on a VLAN-aware bridge."""
    vlans: list[str] | None = None
    """Further VLAN ids and ranges that the port carries, on a VLAN-aware bridge."""
    vmid: float | None = None
    """Guest behind the port, if any."""
