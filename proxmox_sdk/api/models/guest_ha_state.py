# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class GuestHaState(Model):
    """`ha` in the result of `nodes(node).lxc(vmid).status.current.get()` and similar calls."""

    group: str | None = None
    managed: bool | None = None
    state: str | None = None
