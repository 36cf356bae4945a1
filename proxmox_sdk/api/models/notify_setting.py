# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class NotifySetting(PropertyString):
    """The `notify` setting of `cluster.options.put()`, as keys and values."""

    fencing: Literal["always", "never"] | str | None = None
    """Has no effect."""
    package_updates: Annotated[
        Literal["auto", "always", "never"] | str | None, Field(alias="package-updates")
    ] = None
    """Deprecated: whether the daily check reports updates; auto does so on nodes with a
    subscription.
    """
    replication: Literal["always", "never"] | str | None = None
    """Has no effect."""
    target_fencing: Annotated[str | None, Field(alias="target-fencing")] = None
    """Has no effect."""
    target_package_updates: Annotated[str | None, Field(alias="target-package-updates")] = None
    """Has no effect."""
    target_replication: Annotated[str | None, Field(alias="target-replication")] = None
    """Has no effect."""
