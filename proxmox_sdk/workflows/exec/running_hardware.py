"""The display, keyboard and serial ports that a VM runs with."""

from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.tracker import AsyncTracker


async def without_pending(tracker: AsyncTracker, state: GuestState) -> GuestState:
    """A change to any of them waits for the next start, but shows in the config at once."""
    if state.info.kind != "vm" or state.stopped:
        return state
    return GuestState(state.info, await guest_api(tracker.api, state.info).config.get(current=True))
