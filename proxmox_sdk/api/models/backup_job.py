# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .backup_job_fleecing import BackupJobFleecing
from .backup_job_performance import BackupJobPerformance
from .backup_job_retention import BackupJobRetention


class BackupJob(Model):
    """The result of `cluster.backup(id).get()` and similar calls."""

    all: bool | None = None
    """Take every guest, apart from those in exclude."""
    bwlimit: int | None = None
    """Cap on the backup speed, in KiB/s; 0 for none."""
    comment: str | None = None
    """Free-text note kept with the entry."""
    compress: Literal["0", "1", "gzip", "lzo", "zstd"] | str | None = None
    """Compression of the archive, where 0 is none and 1 is lzo; PBS uses its own."""
    dumpdir: str | None = None
    """Directory on the node to write to, in place of a storage; root@pam only."""
    enabled: bool | None = None
    """Whether the job runs on its schedule."""
    exclude: str | None = None
    """Ids of guests to leave out; all others are then taken."""
    exclude_path: Annotated[list[str] | None, Field(alias="exclude-path")] = None
    """Containers: glob patterns of files to leave out; a leading / ties one to the root."""
    fleecing: BackupJobFleecing | None = None
    """VMs: buffer old blocks on a fast storage, so that a slow target does not stall the guest's
    writes.
    """
    id: str | None = None
    """Id of the backup job."""
    ionice: int | None = None
    """Disk priority under the BFQ scheduler, from 0 (highest) to 8 (only when idle)."""
    lockwait: int | None = None
    """Minutes to wait for another backup on the node to end."""
    mailnotification: Literal["always", "failure"] | str | None = None
    """Whether mail to mailto goes out always or only on failure; superseded by notification
    matchers.
    """
    mailto: str | None = None
    """Addresses or users that get the report by mail; superseded by notification matchers."""
    maxfiles: int | None = None
    """Old way to limit the backups kept per guest; use prune-backups."""
    mode: Literal["snapshot", "suspend", "stop"] | str | None = None
    """How a running guest is handled: snapshot keeps it running, suspend pauses it for a while,
    stop shuts it down and restarts it.
    """
    next_run: Annotated[int | None, Field(alias="next-run")] = None
    """When the job runs next, in Unix seconds."""
    node: str | None = None
    """Node that the backup is limited to."""
    notes_template: Annotated[str | None, Field(alias="notes-template")] = None
    """Notes for each backup, in which {{guestname}}, {{vmid}}, {{node}} and {{cluster}} are
    filled in.
    """
    notification_mode: Annotated[
        Literal["auto", "legacy-sendmail", "notification-system"] | str | None,
        Field(alias="notification-mode"),
    ] = None
    """Report by plain mail to mailto or through the notification system; auto uses mail if
    mailto is set.
    """
    pbs_change_detection_mode: Annotated[
        Literal["legacy", "data", "metadata"] | str | None, Field(alias="pbs-change-detection-mode")
    ] = None
    """Containers to PBS: archive layout; metadata is fastest, as it skips files that look
    unchanged.
    """
    performance: BackupJobPerformance | None = None
    """Tuning of parallel I/O and memory use."""
    pigz: int | None = None
    """Threads for gzip: 0 for plain gzip, 1 for half the node's cores, or else that many."""
    pool: str | None = None
    """Take the guests that are in this resource pool when the backup runs; see `pools.get()`."""
    protected: bool | None = None
    """Shield the new backups from pruning and deletion."""
    prune_backups: Annotated[BackupJobRetention | None, Field(alias="prune-backups")] = None
    """Which backups of each guest stay, such as keep-last=3,keep-weekly=4; if omitted, the
    storage's rule, then the node's, or else all stay.
    """
    quiet: bool | None = None
    """Hold back log output."""
    remove: bool | None = None
    """Afterwards, erase the guest's older backups that the retention rule does not keep."""
    repeat_missed: Annotated[bool | None, Field(alias="repeat-missed")] = None
    """Make up for a run that was missed, say while the node was off."""
    schedule: str | None = None
    """When to run, such as 02:30, "sat 22:00" or daily; test it with
    `cluster.jobs.schedule_analyze.get()`.
    """
    script: str | None = None
    """Program on the node that is run as root at each phase of the backup; root@pam only."""
    stdexcludes: bool | None = None
    """Containers: leave out temporary files and the like."""
    stop: bool | None = None
    """First abort any backup that is running on the node. Unrelated to the stop mode."""
    stopwait: int | None = None
    """Minutes that a guest gets to shut down in stop mode."""
    storage: str | None = None
    """Storage that receives the backups."""
    tmpdir: str | None = None
    """Directory on the node for working files; root@pam only."""
    type: str | None = None
    """Kind of job; always vzdump."""
    vmid: str | None = None
    """Ids of the guests to back up."""
    zstd: int | None = None
    """Threads for zstd; 0 for half the node's cores."""
