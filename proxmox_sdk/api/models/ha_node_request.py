# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class HaNodeRequest(Model):
    """`node_request` in the result of `cluster.ha.status.manager_status.get()`."""

    maintenance: bool | None = None
    """Whether the node was asked to be in maintenance mode."""
