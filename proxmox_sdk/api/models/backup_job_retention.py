# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class BackupJobRetention(Model):
    """`prune-backups` in the result of `cluster.backup.get()` and similar calls."""

    keep_all: Annotated[bool | None, Field(alias="keep-all")] = None
    """Whether every backup stays."""
    keep_daily: Annotated[int | None, Field(alias="keep-daily")] = None
    """Number of days whose newest backup stays."""
    keep_hourly: Annotated[int | None, Field(alias="keep-hourly")] = None
    """Number of hours whose newest backup stays."""
    keep_last: Annotated[int | None, Field(alias="keep-last")] = None
    """Number of newest backups that stay."""
    keep_monthly: Annotated[int | None, Field(alias="keep-monthly")] = None
    """Number of months whose newest backup stays."""
    keep_weekly: Annotated[int | None, Field(alias="keep-weekly")] = None
    """Number of weeks whose newest backup stays."""
    keep_yearly: Annotated[int | None, Field(alias="keep-yearly")] = None
    """Number of years whose newest backup stays."""
