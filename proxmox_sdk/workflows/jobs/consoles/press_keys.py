"""Presses keys on a guest's console."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from proxmox_sdk.console.keystrokes import Typing
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.jobs.consoles.console_result import ConsoleResult
from proxmox_sdk.workflows.jobs.consoles.typing_step import plan_typing


@guest_job(
    section="Inside a guest",
    operations=["qemu_vncproxy_post", "*_termproxy_post"],
    replaces=["qemu_sendkey_put"],
    privileges="VM.Console",
    risk="exec",
    synonyms="send ctrl-alt-delete, keystroke, choose in the boot menu, wake a blank screen",
    example="web ctrl-alt-delete",
    tool="guest_console",
)
async def press_keys(
    draft: AsyncGuestDraft,
    keys: Annotated[str | Sequence[str], Help("Keys or chords in turn, as in: ctrl-c up enter.")],
) -> AsyncCarryOut[ConsoleResult]:
    """Press keys on a guest's console, and get what it then shows."""
    return await plan_typing(draft, Typing.of(None, None, keys))
