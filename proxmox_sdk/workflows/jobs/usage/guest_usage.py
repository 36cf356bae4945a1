"""Measures what one guest has used."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.jobs.usage.read_samples import read_samples
from proxmox_sdk.workflows.jobs.usage.series import Window
from proxmox_sdk.workflows.jobs.usage.sizing import GuestHistory
from proxmox_sdk.workflows.jobs.usage.usage_types import GuestUsage
from proxmox_sdk.workflows.periods import Period

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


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


async def read_usage(api: AsyncApi, guest: GuestInfo, window: Window) -> GuestUsage:
    averages, maxima = await read_samples(guest_api(api, guest).rrddata, window)
    history = GuestHistory(guest, window, averages, maxima)
    reports_memory = history.reports_memory()
    if reports_memory is None and history.looks_full:
        balloon = (await api.nodes(guest.node).qemu(guest.vmid).status.current.get()).ballooninfo
        reports_memory = bool(balloon and balloon.free_mem is not None)
    return history.judged(reports_memory)
