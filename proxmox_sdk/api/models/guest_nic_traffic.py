# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class GuestNicTraffic(Model):
    """A row of the result of `nodes(node).netstat.get()`."""

    dev: str | None = None
    """The guest's network card, such as net0."""
    in_: Annotated[int | None, Field(alias="in")] = None
    """Bytes that the guest has received on the card."""
    out: int | None = None
    """Bytes that the guest has sent on the card."""
    vmid: int | None = None
    """Numeric id of the guest."""
