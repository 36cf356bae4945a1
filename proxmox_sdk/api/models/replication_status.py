# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class ReplicationStatus(Model):
    """The result of `nodes(node).replication(id).status.get()` and similar calls."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    disable: bool | None = None
    """Whether the job is paused."""
    duration: float | None = None
    """How long the latest run took, in seconds."""
    error: str | None = None
    """Why the latest run failed."""
    fail_count: int | None = None
    """Failed runs since the last good one."""
    guest: int | None = None
    """Id of the replicated guest."""
    id: str | None = None
    """The job, as guest id and job number, such as 100-0."""
    jobnum: int | None = None
    """Number that tells the guest's jobs apart."""
    last_sync: int | None = None
    """When the last good run began, in Unix seconds; 0 for never."""
    last_try: int | None = None
    """When the latest run began, in Unix seconds."""
    next_sync: int | None = None
    """When the next run is due, in Unix seconds."""
    pid: int | None = None
    """Process id of the run, while one is going."""
    rate: float | None = None
    """Speed limit, in megabytes per second."""
    remove_job: Literal["local", "full"] | str | None = None
    """Set while the job is being removed; full also deletes the copy on the target."""
    schedule: str | None = None
    """When the job runs, as a calendar event."""
    source: str | None = None
    """Node that the guest is replicated from."""
    target: str | None = None
    """Node that receives the copy."""
    type: Literal["local"] | str | None = None
    """Always local, meaning within this cluster."""
    vmtype: Literal["qemu", "lxc"] | str | None = None
    """Whether the guest is a VM (qemu) or a container (lxc)."""
