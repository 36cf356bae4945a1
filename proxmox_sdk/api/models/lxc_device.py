# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class LxcDevice(PropertyString):
    """The `dev` setting of `nodes(node).lxc.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="path")

    deny_write: Annotated[bool | None, Field(alias="deny-write")] = None
    """Make the device read-only for the container."""
    gid: int | None = None
    """Group that owns the device inside the container."""
    mode: str | None = None
    """Permissions of the device inside the container, in octal."""
    path: str | None = None
    """Path of the device on the node, below /dev."""
    uid: int | None = None
    """User that owns the device inside the container."""
