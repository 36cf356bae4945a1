# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class ReplicationJob(Model):
    """The result of `cluster.replication(id).get()`."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    disable: bool | None = None
    """Pause the job."""
    guest: int | None = None
    """Id of the replicated guest."""
    id: str | None = None
    """The job, as guest id and job number, such as 100-0."""
    jobnum: int | None = None
    """Number that tells the guest's jobs apart."""
    rate: float | None = None
    """Speed limit, in megabytes per second."""
    remove_job: Literal["local", "full"] | str | None = None
    """Have the job clean up and delete itself: local drops its snapshots, full also the copy on
    the target.
    """
    schedule: str | None = None
    """When to run, as a calendar event such as */15 (minutes); try it with
    `cluster.jobs.schedule_analyze.get()`.
    """
    source: str | None = None
    """Node that the guest is replicated from; Proxmox VE maintains this itself."""
    target: str | None = None
    """Node that receives the copy."""
    type: Literal["local"] | str | None = None
    """Always local, meaning within this cluster."""
