"""Turns a guest's firewall on or off, and tells when its rules would have no effect."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.desired.file_model import GuestEntry

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def add_switch(
    draft: AsyncDraft, guest: GuestInfo, entry: GuestEntry, *, is_on: bool
) -> None:
    """It follows the rules, so that it shuts out nothing that they accept."""
    wanted = entry.firewall
    if wanted is not None and wanted != is_on:
        await draft.add(
            f"turn the firewall of {guest} {'on' if wanted else 'off'}",
            lambda api: guest_api(api, guest).firewall.options.put(enable=wanted),
        )
        draft.changes.append(ConfigChange("firewall", str(is_on).lower(), str(wanted).lower()))
    if entry.rules and wanted is None and not is_on:
        draft.warnings.append(f"the rules of {guest} have no effect until it has firewall = true")


async def is_off_for_all(api: AsyncApi) -> bool:
    """Whether the datacenter's firewall is known to be off."""
    with suppress(*UNREADABLE):
        return not (await api.cluster.firewall.options.get()).enable
    return False
