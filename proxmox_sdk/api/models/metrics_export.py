# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .metric_sample import MetricSample


class MetricsExport(Model):
    """The result of `cluster.metrics.export.get()`."""

    data: list[MetricSample] | None = None
    """The samples, oldest first."""
