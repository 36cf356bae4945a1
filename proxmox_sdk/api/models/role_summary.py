# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class RoleSummary(Model):
    """A row of the result of `access.roles.get()`."""

    privs: str | None = None
    """Privileges in the role."""
    roleid: str | None = None
    """Name of the role."""
    special: bool | None = None
    """Whether the role is built in, and so read-only."""
