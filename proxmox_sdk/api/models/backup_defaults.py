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
    bwlimit: int | None = None
    compress: Literal["0", "1", "gzip", "lzo", "zstd"] | str | None = None
    dumpdir: str | None = None
    exclude: str | None = None
    exclude_path: Annotated[str | None, Field(alias="exclude-path")] = None
    fleecing: BackupFleecing | None = None
    ionice: int | None = None
    lockwait: int | None = None
    mailnotification: Literal["always", "failure"] | str | None = None
    mailto: str | None = None
    maxfiles: int | None = None
    mode: Literal["snapshot", "suspend", "stop"] | str | None = None
    node: str | None = None
    """Node that the backup is limited to."""
    notes_template: Annotated[str | None, Field(alias="notes-template")] = None
    notification_mode: Annotated[
        Literal["auto", "legacy-sendmail", "notification-system"] | str | None,
        Field(alias="notification-mode"),
    ] = None
    notification_policy: Annotated[
        Literal["always", "failure", "never"] | str | None, Field(alias="notification-policy")
    ] = None
    notification_target: Annotated[str | None, Field(alias="notification-target")] = None
    pbs_change_detection_mode: Annotated[
        Literal["legacy", "data", "metadata"] | str | None, Field(alias="pbs-change-detection-mode")
    ] = None
    performance: BackupPerformance | None = None
    pigz: int | None = None
    pool: str | None = None
    protected: bool | None = None
    prune_backups: Annotated[PruneBackups | None, Field(alias="prune-backups")] = None
    quiet: bool | None = None
    remove: bool | None = None
    script: str | None = None
    stdexcludes: bool | None = None
    stop: bool | None = None
    stopwait: int | None = None
    storage: str | None = None
    """Storage that receives the backups."""
    tmpdir: str | None = None
    vmid: str | None = None
    """Ids of the guests to back up."""
    zstd: int | None = None
