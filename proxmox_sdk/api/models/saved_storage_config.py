# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class SavedStorageConfig(Model):
    """`config` in the result of `storage.post()` and similar calls."""

    __secrets__ = ("encryption-key",)

    encryption_key: Annotated[str | None, Field(alias="encryption-key")] = None
    """The PBS encryption key; keep a copy outside the cluster."""
