# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class MappingCheck(Model):
    """`checks` in the result of `cluster.mapping.dir.get()` and similar calls."""

    message: str | None = None
    """What is wrong."""
    severity: Literal["warning", "error"] | str | None = None
    """How serious the problem is."""
