# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import PropertyString


class BackupPerformance(PropertyString):
    """The `performance` setting of `cluster.backup.post()`, as keys and values."""

    max_workers: Annotated[int | None, Field(alias="max-workers")] = None
    """Most parallel I/O workers for a VM's backup."""
    pbs_entries_max: Annotated[int | None, Field(alias="pbs-entries-max")] = None
    """Most directory entries held in memory for a container's backup to PBS."""
