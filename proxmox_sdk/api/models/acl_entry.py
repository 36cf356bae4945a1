# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class AclEntry(Model):
    """A row of the result of `access.acl.get()`."""

    path: str | None = None
    """What the grant applies to, such as /vms/100."""
    propagate: bool | None = None
    """Whether the grant also covers everything below the path."""
    roleid: str | None = None
    """Name of the role."""
    type: Literal["user", "group", "token"] | str | None = None
    """Kind of holder that ugid names."""
    ugid: str | None = None
    """User, group or API token that holds the role."""
