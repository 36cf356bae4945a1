# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .directory_mapping_target import DirectoryMappingTarget
from .mapping_check import MappingCheck


class DirectoryMapping(Model):
    """The result of `cluster.mapping.dir(id).get()` and similar calls."""

    checks: list[MappingCheck] | None = None
    """Problems found on the node given as check-node."""
    description: str | None = None
    """Free-text note on the mapping."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    id: str | None = None
    """Name of the mapping."""
    map: list[DirectoryMappingTarget] | None = None
    """What the name stands for on each node."""
