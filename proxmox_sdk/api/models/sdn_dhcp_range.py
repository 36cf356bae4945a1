# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class SdnDhcpRange(Model):
    """`dhcp-range` in the result of `cluster.sdn.vnets(vnet).subnets.get()` and similar calls."""

    end_address: Annotated[str | None, Field(alias="end-address")] = None
    """Last address of the range."""
    start_address: Annotated[str | None, Field(alias="start-address")] = None
    """First address of the range."""
