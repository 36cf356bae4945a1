# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class SdnDryRun(Model):
    """The result of `cluster.sdn.dry_run.get()`."""

    frr_diff: Annotated[str | None, Field(alias="frr-diff")] = None
    """What would change in the node's routing (FRR) configuration."""
    interfaces_diff: Annotated[str | None, Field(alias="interfaces-diff")] = None
    """What would change in the node's SDN interfaces file."""
