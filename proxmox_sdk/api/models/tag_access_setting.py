# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class TagAccessSetting(PropertyString):
    """The `user-tag-access` setting of `cluster.options.put()`, as keys and values."""

    user_allow: Annotated[
        Literal["none", "list", "existing", "free"] | str | None, Field(alias="user-allow")
    ] = None
    """Which tags are open to them: none, the list, the list and those already in use (existing),
    or any (free).
    """
    user_allow_list: Annotated[str | None, Field(alias="user-allow-list")] = None
    """Tags open to them under list and existing, joined by semicolons."""
