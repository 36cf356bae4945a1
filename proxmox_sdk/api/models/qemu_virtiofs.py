# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuVirtiofs(PropertyString):
    """The `virtiofs` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="dirid")

    cache: Literal["auto", "always", "metadata", "never"] | str | None = None
    """How much the guest may cache."""
    direct_io: Annotated[bool | None, Field(alias="direct-io")] = None
    """Respect programs' requests to bypass the cache."""
    dirid: str | None = None
    """Directory mapping to share, and the tag that the guest mounts; see
    `cluster.mapping.dir.get()`.
    """
    expose_acl: Annotated[bool | None, Field(alias="expose-acl")] = None
    """Pass POSIX ACLs through, and with them extended attributes."""
    expose_xattr: Annotated[bool | None, Field(alias="expose-xattr")] = None
    """Pass extended attributes through."""
