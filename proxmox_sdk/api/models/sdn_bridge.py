# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .sdn_bridge_port import SdnBridgePort


class SdnBridge(Model):
    """A row of the result of `nodes(node).sdn.zones(zone).bridges.get()`."""

    name: str | None = None
    """Interface name of the bridge."""
    ports: list[SdnBridgePort] | None = None
    """Interfaces plugged into the bridge."""
    vlan_filtering: str | None = None
    """Whether the bridge is VLAN-aware."""
