"""`guest.terminal()`."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from proxmox_sdk.console.guest_terminal import AsyncTerminal, open_terminal
from proxmox_sdk.core.deadlines import deadline
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.exec import console_choice
from proxmox_sdk.workflows.exec.running_hardware import without_pending
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import blocked


@asynccontextmanager
async def terminal_of(
    tracker: AsyncTracker, serial: int | str | None, timeout: float | None
) -> AsyncIterator[AsyncTerminal]:
    port = None if serial is None else f"serial{str(serial).strip().lower().removeprefix('serial')}"
    async with AsyncExitStack() as stack:
        with deadline(timeout):
            state = await without_pending(tracker, await tracker.look())
            blockers = console_choice.why_no_console(state)
            if why := console_choice.why_no_terminal(state, port):
                blockers.append(Blocker("unsupported", why))
            if blockers:
                raise blocked(f"open a terminal on {state.info}", blockers)
            call = console_choice.terminal_call(state, port)
            warnings = console_choice.terminal_warnings(state.info)
            terminal = await stack.enter_async_context(
                open_terminal(tracker.api._session, call, warnings)
            )
        yield terminal
