# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ha_lrm_state import HaLrmState
from .ha_manager_state import HaManagerState
from .ha_quorum import HaQuorum


class HaManagerStatus(Model):
    """The result of `cluster.ha.status.manager_status.get()`."""

    lrm_status: dict[str, HaLrmState] | None = None
    """Last report of each node's HA agent, by node."""
    manager_status: HaManagerState | None = None
    """State of the cluster-wide HA manager."""
    quorum: HaQuorum | None = None
    """Quorum as the answering node sees it."""
