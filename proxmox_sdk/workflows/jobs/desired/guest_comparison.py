"""Tells, in at most three requests, whether a guest is as its entry says. Most are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.config import wire_text
from proxmox_sdk.workflows.guests.disks import settings_of
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.jobs.desired import guest_drift
from proxmox_sdk.workflows.jobs.desired.clone_mark import is_unfinished
from proxmox_sdk.workflows.jobs.desired.file_model import GuestEntry
from proxmox_sdk.workflows.jobs.desired.rule_list import rule_entries, rule_lines
from proxmox_sdk.workflows.jobs.desired.shared_facts import Shared

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def settled_keys(
    api: AsyncApi, guest: GuestInfo, entry: GuestEntry, shared: Shared
) -> list[str] | None:
    """None if the guest needs a plan. Otherwise the stated keys that wait for its reboot."""
    stored, firewall = await _stored(api, guest, shared), guest_api(api, guest).firewall
    drift = guest_drift.config_drift(entry, stored, None)
    if (
        drift
        or guest_drift.lacks_password(entry, stored, is_reset=shared.choices.reset_passwords)
        or guest_drift.wrong_pool(entry, guest)
        or guest_drift.wrong_state(entry, guest)
        or entry.ha not in (None, guest.vmid in shared.under_ha)
        or (drift.waiting and shared.choices.reboot)
        or stored.current.get("lock") in ("clone", "create")
        or is_unfinished(stored.next)
    ):
        return None
    if entry.rules is not None:
        has = rule_entries(await firewall.rules.get())
        if rule_lines(has) != rule_lines(entry.rules):
            return None
    if entry.firewall is not None and entry.firewall != bool((await firewall.options.get()).enable):
        return None
    return drift.waiting


async def _stored(api: AsyncApi, guest: GuestInfo, shared: Shared) -> StoredConfig:
    """The list of pending changes has the values in effect too, so it is the only read."""
    resource = guest_api(api, guest)
    if guest.status == "stopped":
        settings = settings_of(await resource.config.get())
        return StoredConfig(guest.kind, settings, tag_style=shared.tag_style)
    rows = {row.key: row for row in await resource.pending.get() if row.key}
    current = wire_text({key: row.value for key, row in rows.items()})
    deleted = {key: None for key, row in rows.items() if row.delete}
    pending = wire_text({key: row.pending for key, row in rows.items()}) | deleted
    return StoredConfig(guest.kind, current, pending, running=True, tag_style=shared.tag_style)
