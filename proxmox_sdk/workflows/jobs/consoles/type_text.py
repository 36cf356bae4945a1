"""Types text into a guest's console."""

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
    replaces=[],
    privileges="VM.Console",
    risk="exec",
    synonyms="log in at the console, enter a passphrase, unlock an encrypted disk at boot",
    example="web root --keys enter",
    tool="guest_console",
    needs_one_of=["text", "secret", "keys"],
)
async def type_text(
    draft: AsyncGuestDraft,
    text: Annotated[str | None, Help("Logged. A line break is Enter.", holds="words")] = None,
    *,
    secret: Annotated[str | None, Help("Typed next, and masked.", holds="password")] = None,
    keys: Annotated[
        str | Sequence[str] | None, Help("Pressed last, as in: ctrl-c up enter.")
    ] = None,
) -> AsyncCarryOut[ConsoleResult]:
    """Type into a guest's console, and get what it then shows.

    That is a VM's screen, the serial port of a VM without a display, or a container's console. A
    character that cannot be typed is refused before any is sent.
    """
    return await plan_typing(draft, Typing.of(text, secret, keys))
