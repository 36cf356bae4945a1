# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class CephFlag(Model):
    """A row of the result of `cluster.ceph.flags.get()`."""

    description: str | None = None
    """What the flag does when set."""
    name: (
        Literal[
            "nobackfill",
            "nodeep-scrub",
            "nodown",
            "noin",
            "noout",
            "norebalance",
            "norecover",
            "noscrub",
            "notieragent",
            "noup",
            "pause",
        ]
        | str
        | None
    ) = None
    """Name of the flag."""
    value: bool | None = None
    """Whether the flag is set."""
