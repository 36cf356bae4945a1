"""Measures what one guest has used."""

from __future__ import annotations

from typing import Annotated

from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.usage.measuring import read_usage
from proxmox_sdk.workflows.jobs.usage.series import Window
from proxmox_sdk.workflows.jobs.usage.usage_types import GuestUsage
from proxmox_sdk.workflows.periods import Period


@guest_reading(
    section="Look",
    operations=["*_rrddata_get"],
    privileges="VM.Audit",
    synonyms="load history, cpu and memory graph, rightsize",
    command=None,
)
async def usage(
    tracker: AsyncTracker, period: Annotated[Period, Help("Like 3d.")] = "week"
) -> GuestUsage:
    """Measure a guest's average, 95th percentile and peak load, and judge its size by them."""
    window = Window.of(period)
    return await read_usage(tracker.api, (await tracker.look()).info, window)
