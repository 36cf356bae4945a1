# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class GuestHaState(Model):
    """`ha` in the result of `nodes(node).lxc(vmid).status.current.get()` and similar calls."""

    group: str | None = None
    """HA group that the guest is in; only older releases report it."""
    managed: bool | None = None
    """Whether HA manages the guest."""
    state: str | None = None
    """What the HA manager is doing with the guest, such as started, migrate or error."""
