# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class LxcInterfaceIpAddress(Model):
    """`ip-addresses` in the result of `nodes(node).lxc(vmid).interfaces.get()`."""

    ip_address: Annotated[str | None, Field(alias="ip-address")] = None
    """The address, without its prefix length."""
    ip_address_type: Annotated[str | None, Field(alias="ip-address-type")] = None
    """Address family."""
    prefix: int | None = None
    """Length of the network prefix, in bits."""
