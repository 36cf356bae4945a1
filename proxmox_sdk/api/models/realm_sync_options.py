# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class RealmSyncOptions(PropertyString):
    """The `sync-defaults-options` setting of `access.domains.post()`, as keys and values."""

    enable_new: Annotated[bool | None, Field(alias="enable-new")] = None
    """Let users that the sync creates log in straight away."""
    full: bool | None = None
    """Deprecated form of remove-vanished=entry;properties."""
    purge: bool | None = None
    """Deprecated form of remove-vanished=acl."""
    remove_vanished: Annotated[str | None, Field(alias="remove-vanished")] = None
    """What to delete once gone from the directory: entry, acl, properties, joined by semicolons;
    or none.
    """
    scope: Literal["users", "groups", "both"] | str | None = None
    """Whether to import users, groups or both."""
