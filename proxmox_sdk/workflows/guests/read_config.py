"""Reads a guest's config as it is stored, and what a change has left of it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core import errors
from proxmox_sdk.core.errors import ProxmoxError, may_yet_happen
from proxmox_sdk.workflows.guests.config import GuestConfig, GuestState, wire_text
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.disks import GuestVolume, settings_of, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.meaning import StoredConfig, TagStyle
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.raw_calls.aftermath import Aftermath, after_failure

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

_REFUSED_WHOLE = (
    errors.AuthenticationError,
    errors.LockedError,
    errors.NodeUnreachableError,
    errors.StaleDigestError,
)


async def read_stored(
    api: AsyncApi, guest: GuestInfo, config: GuestConfig | None = None
) -> StoredConfig:
    """`config` is for a caller that has just read it. It shows pending values as if in effect."""
    resource = guest_api(api, guest)
    current = wire_text((config or await resource.config.get()).to_dict())
    pending: dict[str, str | None] = {}
    for row in await resource.pending.get():
        if row.key and (row.pending is not None or row.delete):
            values = wire_text({"running": row.value, "pending": row.pending})
            pending[row.key] = None if row.delete else current.get(row.key, values["pending"])
            current.pop(row.key, None)
            current |= {row.key: values["running"]} if "running" in values else {}
    return StoredConfig(guest.kind, current, pending, running=guest.status != "stopped")


async def left_by_failure(
    api: AsyncApi, guest: GuestInfo, changes: Sequence[ConfigChange], error: ProxmoxError
) -> Aftermath:
    """What a config request that ended in `error` has stored all the same."""
    is_stale = "checksum mismatch" in error.message  # Then any change is somebody else's.
    if is_stale or may_yet_happen(error) or isinstance(error, _REFUSED_WHOLE):
        return Aftermath()
    try:
        return after_failure(guest, changes, await read_stored(api, guest))
    except ProxmoxError:
        return Aftermath(notes=(f"Some of it may be stored: read the pending changes of {guest}.",))


async def with_tag_style(api: AsyncApi, stored: StoredConfig, keys: Sequence[str]) -> StoredConfig:
    """The cluster's options decide how tags are stored, so they are read if `keys` has those."""
    if "tags" in keys:
        with suppress(*UNREADABLE):
            style = (await api.cluster.options.get()).tag_style
            if style is not None:
                found = TagStyle(bool(style.case_sensitive), style.ordering == "config")
                return replace(stored, tag_style=found)
    return stored


async def read_volumes(api: AsyncApi, state: GuestState) -> list[GuestVolume]:
    """With those that a pending change takes out of the config, which they outlive."""
    in_use = volumes_in(settings_of(await guest_api(api, state.info).config.get(current=True)))
    known = {each.volid for each in in_use}
    return in_use + [v for v in volumes_in(settings_of(state.config)) if v.volid not in known]
