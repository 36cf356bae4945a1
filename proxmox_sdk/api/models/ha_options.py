# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class HaOptions(Model):
    """`ha` in the result of `cluster.options.get()`."""

    shutdown_policy: Literal["freeze", "failover", "conditional", "migrate"] | str | None = None
    """Guests move off first (migrate), restart elsewhere (failover) or await the node (freeze);
    conditional is freeze for reboot, failover for power-off.
    """
