# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SdnIpVrfEntry(Model):
    """A row of the result of `nodes(node).sdn.zones(zone).ip_vrf.get()`."""

    ip: str | None = None
    """Destination network of the route."""
    metric: int | None = None
    """Cost of the route; lower is preferred."""
    nexthops: list[str] | None = None
    """Gateways or interfaces that the traffic is sent to."""
    protocol: str | None = None
    """Origin of the route, such as bgp or kernel."""
