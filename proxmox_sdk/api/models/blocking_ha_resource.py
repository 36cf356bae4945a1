# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class BlockingHaResource(Model):
    """`blocking-resources` in the result of `cluster.ha.resources(sid).migrate.post()` and
    similar calls.
    """

    cause: Literal["resource-affinity", "node-affinity"] | str | None = None
    """Kind of rule that blocks the move."""
    sid: str | None = None
    """The guest, as vm:100 or ct:101."""
