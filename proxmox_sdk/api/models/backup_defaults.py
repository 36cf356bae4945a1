# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .backup_fleecing import BackupFleecing
from .backup_performance import BackupPerformance
from .prune_backups import PruneBackups


class BackupDefaults(Model):
    """The result of `nodes(node).vzdump.defaults.get()`."""

    all: bool | None = None
    """Whether every guest is taken, apart from those in exclude."""
    bwlimit: int | None = None
    """Cap on the backup speed, in KiB/s; 0 for none."""
    compress: Literal["0", "1", "gzip", "lzo", "zstd"] | str | None = None
    """Compression of the archive, where 0 is none and 1 is lzo."""
    dumpdir: str | None = None
    """Directory on the node that is written to, in place of a storage."""
    exclude: str | None = None
    """Ids of guests that are left out."""
    exclude_path: Annotated[str | None, Field(alias="exclude-path")] = None
    """Glob patterns of container files that are left out."""
    fleecing: BackupFleecing | None = None
    """Whether and where a VM's old blocks are buffered during its backup."""
    ionice: int | None = None
    """Disk priority under the BFQ scheduler, from 0 (highest) to 8 (only when idle)."""
    lockwait: int | None = None
    """Minutes to wait for another backup on the node to end."""
    mailnotification: Literal["always", "failure"] | str | None = None
    """Whether mail to mailto goes out always or only on failure."""
    mailto: str | None = None
    """Addresses or users that get the report by mail."""
    maxfiles: int | None = None
    """Old limit on the backups kept per guest."""
    mode: Literal["snapshot", "suspend", "stop"] | str | None = None
    """How a running guest is handled: snapshot, suspend or stop."""
    node: str | None = None
    """Node that the backup is limited to."""
    notes_template: Annotated[str | None, Field(alias="notes-template")] = None
    """Pattern for each backup's notes."""
    notification_mode: Annotated[
        Literal["auto", "legacy-sendmail", "notification-system"] | str | None,
        Field(alias="notification-mode"),
    ] = None
    """Whether reports go by plain mail or through the notification system."""
    notification_policy: Annotated[
        Literal["always", "failure", "never"] | str | None, Field(alias="notification-policy")
    ] = None
    """Obsolete rule for when to report."""
    notification_target: Annotated[str | None, Field(alias="notification-target")] = None
    """Obsolete choice of where to report."""
    pbs_change_detection_mode: Annotated[
        Literal["legacy", "data", "metadata"] | str | None, Field(alias="pbs-change-detection-mode")
    ] = None
    """Archive layout for a container's backup to PBS."""
    performance: BackupPerformance | None = None
    """Tuning of parallel I/O and memory use."""
    pigz: int | None = None
    """Threads for gzip: 0 for plain gzip, 1 for half the node's cores."""
    pool: str | None = None
    """Resource pool whose guests are taken."""
    protected: bool | None = None
    """Whether new backups are shielded from pruning and deletion."""
    prune_backups: Annotated[PruneBackups | None, Field(alias="prune-backups")] = None
    """Which backups of each guest stay."""
    quiet: bool | None = None
    """Whether log output is held back."""
    remove: bool | None = None
    """Whether older backups are pruned afterwards."""
    script: str | None = None
    """Program on the node that is run at each phase of the backup."""
    stdexcludes: bool | None = None
    """Whether a container's temporary files are left out."""
    stop: bool | None = None
    """Whether a backup that is already running on the node is aborted first."""
    stopwait: int | None = None
    """Minutes that a guest gets to shut down in stop mode."""
    storage: str | None = None
    """Storage that receives the backups."""
    tmpdir: str | None = None
    """Directory on the node for working files."""
    vmid: str | None = None
    """Ids of the guests to back up."""
    zstd: int | None = None
    """Threads for zstd; 0 for half the node's cores."""
