"""Takes a picture of a VM's screen."""

from __future__ import annotations

from proxmox_sdk.console.picture import Screenshot
from proxmox_sdk.console.vnc_screen import open_screen
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.exec.console_choice import screen_call, why_no_console, why_no_screen
from proxmox_sdk.workflows.exec.running_hardware import without_pending
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import blocked


@guest_reading(
    section="Inside a guest",
    operations=["qemu_vncproxy_post"],
    replaces=[],
    privileges="VM.Console",
    risk="sensitive",
    synonyms="see the screen, capture the display, stuck at boot, kernel panic, blue screen",
    tool="guest_screen",
)
async def screenshot(tracker: AsyncTracker) -> Screenshot:
    """Take a picture of a VM's screen, as a PNG.

    It needs no agent and no network in the guest. It sends no key, so a blank screen stays blank.
    """
    state = await without_pending(tracker, await tracker.look())
    blockers = why_no_console(state, may_be_paused=True)
    if why := why_no_screen(state):
        blockers.append(Blocker("unsupported", why))
    if blockers:
        raise blocked(f"see the screen of {state.info}", blockers)
    call = screen_call(state.info)
    async with open_screen(tracker.api._session, call, only_looks=True) as screen:
        return await screen.picture()
