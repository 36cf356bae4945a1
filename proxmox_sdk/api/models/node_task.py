# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeTask(Model):
    """A row of the result of `nodes(node).tasks.get()`."""

    endtime: int | None = None
    """When the task ended, in Unix seconds."""
    id: str | None = None
    """What the task acted on, such as a guest's id; may be empty."""
    node: str | None = None
    """Node that ran the task."""
    pid: int | None = None
    """Process id of the task on its node."""
    pstart: int | None = None
    """When that process began, in clock ticks since boot."""
    saved: bool | None = None
    """Whether the task has been written to the node's history."""
    starttime: int | None = None
    """When the task began, in Unix seconds."""
    status: str | None = None
    """How the task ended: OK, WARNINGS with a count, or the error; missing or RUNNING until
    then.
    """
    tokenid: str | None = None
    """Name of the user's API token, if one started the task."""
    type: str | None = None
    """Kind of task, such as qmstart or vzdump."""
    upid: str | None = None
    """Id of the task."""
    user: str | None = None
    """Who started the task."""
