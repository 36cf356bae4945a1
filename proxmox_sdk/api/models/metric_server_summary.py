# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class MetricServerSummary(Model):
    """A row of the result of `cluster.metrics.server.get()`."""

    disable: bool | None = None
    """Whether sending is paused."""
    id: str | None = None
    """The cluster's name for the metric server."""
    port: int | None = None
    """Port that the metric server listens on."""
    server: str | None = None
    """Host name or address of the metric server."""
    type: str | None = None
    """Kind of metric server."""
