# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentIpAddress(Model):
    """`ip-addresses` in the result of
    `nodes(node).qemu(vmid).agent.network_get_interfaces.get()`.
    """

    ip_address: Annotated[str | None, Field(alias="ip-address")] = None
    """The address, without its prefix length."""
    ip_address_type: Annotated[
        Literal["ipv4", "ipv6"] | str | None, Field(alias="ip-address-type")
    ] = None
    """Address family: ipv4 or ipv6."""
    prefix: int | None = None
    """Length of the network prefix, in bits."""
