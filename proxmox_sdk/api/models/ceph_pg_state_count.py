# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class CephPgStateCount(Model):
    """`pgs_by_state` in the result of `cluster.ceph.status.get()` and similar calls."""

    count: int | None = None
    """How many items are concerned."""
    state_name: str | None = None
    """Combination of states, such as active+clean."""
