"""The call that changes a config, for VMs and containers alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from proxmox_sdk.workflows.guests.config_keys import as_keywords
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def send_config(
    api: AsyncApi,
    guest: GuestInfo,
    *settings: Mapping[str, Any],
    delete: Sequence[str] = (),
    digest: str | None = None,
) -> object:
    node = api.nodes(guest.node)
    guard: dict[str, Any] = {"delete": delete or None, "digest": digest}
    keywords = as_keywords(CONFIG_OPERATIONS[guest.kind], *settings)
    if guest.kind == "container":
        await node.lxc(guest.vmid).config.put(**keywords, **guard)
        return None
    # A VM's POST runs as a task, so adding a disk cannot outlast the request.
    return await node.qemu(guest.vmid).config.post(**keywords, **guard)
