# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class MetricSample(Model):
    """`data` in the result of `cluster.metrics.export.get()`."""

    id: str | None = None
    """What was measured, such as node/pve1 or qemu/100."""
    metric: str | None = None
    """Which quantity was measured, such as mem_used."""
    timestamp: int | None = None
    """When the sample was taken, in Unix seconds."""
    type: Literal["gauge", "counter", "derive"] | str | None = None
    """Whether the value is a level (gauge) or a running total."""
    value: float | None = None
    """The reading, in the metric's own unit."""
