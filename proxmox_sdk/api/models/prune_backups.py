# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class PruneBackups(PropertyString):
    """The `prune-backups` setting of `cluster.backup.post()`, as keys and values."""

    keep_all: Annotated[bool | None, Field(alias="keep-all")] = None
    """Never remove a backup; excludes the other keys."""
    keep_daily: Annotated[int | None, Field(alias="keep-daily")] = None
    """Number of days, among those with backups, whose newest backup stays."""
    keep_hourly: Annotated[int | None, Field(alias="keep-hourly")] = None
    """Number of hours, among those with backups, whose newest backup stays."""
    keep_last: Annotated[int | None, Field(alias="keep-last")] = None
    """Number of newest backups that stay; each longer period then counts on from the older ones."""
    keep_monthly: Annotated[int | None, Field(alias="keep-monthly")] = None
    """Number of months, among those with backups, whose newest backup stays."""
    keep_weekly: Annotated[int | None, Field(alias="keep-weekly")] = None
    """Number of weeks, among those with backups, whose newest backup stays."""
    keep_yearly: Annotated[int | None, Field(alias="keep-yearly")] = None
    """Number of years, among those with backups, whose newest backup stays."""
