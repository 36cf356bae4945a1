# Generated from spec/ by `python -m codegen generate`. Do not edit.

from pydantic import Field

from proxmox_sdk.core.fields import Items
from proxmox_sdk.core.property_string import PropertyString


class NodeAcme(PropertyString):
    """The `acme` setting of `nodes(node).config.put()`, as keys and values."""

    account: str | None = None
    """ACME account to order with; see `cluster.acme.account.get()`."""
    domains: Items = Field(default_factory=list)
    """Domains to validate over HTTP."""
