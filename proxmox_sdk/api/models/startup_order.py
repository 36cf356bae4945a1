# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class StartupOrder(PropertyString):
    """The `startup` setting of `nodes(node).lxc.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="order")

    down: int | None = None
    """Seconds that the guest gets to shut down."""
    order: int | None = None
    """Position in the start order: lowest starts first and stops last."""
    up: int | None = None
    """Seconds to pause before the next guest starts."""
