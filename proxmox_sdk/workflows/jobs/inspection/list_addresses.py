"""Lists a guest's IP addresses."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.exec.reported_addresses import list_addresses
from proxmox_sdk.workflows.guests.tracker import AsyncTracker


@guest_reading(
    section="Look",
    operations=["qemu_agent_network_get_interfaces_get", "lxc_interfaces_get"],
    privileges="VM.GuestAgent.Audit for a VM (VM.Monitor on PVE 8), VM.Audit for a container",
    synonyms="ip address",
    command=None,
)
async def addresses(tracker: AsyncTracker) -> list[str]:
    """List the IP addresses that a guest reports, IPv4 first.

    A VM needs its guest agent.
    """
    return await list_addresses(tracker.api, await tracker.look())
