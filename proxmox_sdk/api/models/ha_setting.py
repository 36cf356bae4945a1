# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class HaSetting(PropertyString):
    """The `ha` setting of `cluster.options.put()`, as keys and values."""

    __grammar__ = Grammar(required=("shutdown_policy",))

    shutdown_policy: Literal["freeze", "failover", "conditional", "migrate"] | str | None = None
    """Guests move off first (migrate), restart elsewhere (failover) or await the node (freeze);
    conditional is freeze for reboot, failover for power-off.
    """
