"""The one step of typing: into a VM's screen if it has one, and otherwise into a terminal."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from proxmox_sdk.console.emulation import rendered
from proxmox_sdk.console.guest_terminal import AsyncTerminal, open_terminal
from proxmox_sdk.console.keystrokes import Typing
from proxmox_sdk.console.picture import Screenshot
from proxmox_sdk.console.turns import alone
from proxmox_sdk.console.vnc_screen import KEY_PAUSE, open_screen
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.deadlines import Deadline, seconds_left
from proxmox_sdk.core.errors import (
    ConsoleClosedError,
    DeadlineError,
    OutcomeUnknownError,
    ProxmoxError,
    RefusedError,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.secrets.scrubbing import MASK
from proxmox_sdk.core.transport.session import AsyncSession
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.results import RunOptions
from proxmox_sdk.workflows.engine.runner import sole_step
from proxmox_sdk.workflows.exec import console_choice
from proxmox_sdk.workflows.exec.running_hardware import without_pending
from proxmox_sdk.workflows.jobs.consoles.console_result import ConsoleResult
from proxmox_sdk.workflows.phrases import Deed

# Seconds for the guest to react, and the most that a terminal which goes on writing is followed.
_REACTION = 0.7
_LONGEST_ANSWER = 5.0
_MOST_OUTPUT = 2**22
# A pause lasts longer than it is asked to, and half a command is worse than none.
_SLACK = 1.2
# Masking a shorter word would garble the output, and hide next to nothing.
_SHORTEST_SECRET_WORD = 3
_TYPING = "typing into"
_SILENT = (
    "the terminal showed nothing. It may be taking a password, or nothing may be listening. If "
    "another viewer has a serial port open, what was typed arrives only when they leave"
)


async def plan_typing(draft: AsyncGuestDraft, typing: Typing) -> AsyncCarryOut[ConsoleResult]:
    state = await draft.look(Deed("type", "typed") + f" {typing} into")
    state = await without_pending(draft.subject, state)
    draft.blockers += console_choice.why_no_console(state)
    no_screen = console_choice.why_no_screen(state)
    if no_screen:
        if why := console_choice.why_no_terminal(state):
            draft.give_up("unsupported", f"{no_screen}, and {why}")
        call, data = console_choice.terminal_call(state), typing.terminal_input()
        draft.warnings += console_choice.terminal_warnings(state.info)
    else:
        call = console_choice.screen_call(state.info)
        strokes = typing.keysyms(getattr(state.config, "keyboard", None))
    await draft.add(str(draft.summary), lambda api: api._session.send(call))
    draft.cannot_undo("what typing does in a guest is not known")

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> ConsoleResult:
        session = draft.api._session
        async with sole_step(draft, options) as done:
            result = ConsoleResult(**vars(done))
            with _telling_if_untouched():
                if not no_screen:
                    return replace(result, _screen=await _on_screen(session, call, strokes))
                before, after = await _in_terminal(session, call, data)
        output = await async_primitives.offload(rendered, before + after)
        warnings = result.warnings if after else (*result.warnings, _SILENT)
        return replace(result, output=_masked(output, typing.secret), warnings=warnings)

    return carry_out


async def _on_screen(
    session: AsyncSession, call: Call, strokes: list[tuple[int, ...]]
) -> Screenshot:
    async with alone(_TYPING, session, call), open_screen(session, call) as screen:
        _check_time(sum(map(len, strokes)) * KEY_PAUSE * _SLACK + _REACTION)
        with _under_way():
            for stroke in strokes:
                await screen.press(stroke)
            await async_primitives.sleep(_REACTION)
            return await screen.picture()


async def _in_terminal(session: AsyncSession, call: Call, data: bytes) -> tuple[bytes, bytes]:
    """The output from before the input, and from after it."""
    async with alone(_TYPING, session, call), open_terminal(session, call) as terminal:
        before = await terminal.read_bytes(timeout=0)
        _check_time(_REACTION)
        with _under_way():
            await terminal.send(data)
            return before, await _answer(terminal)


async def _answer(terminal: AsyncTerminal) -> bytes:
    limit, output = Deadline(_LONGEST_ANSWER), b""
    try:
        while limit.left and len(output) < _MOST_OUTPUT:
            data = await terminal.read_bytes(timeout=_REACTION if output else 3 * _REACTION)
            if not data:
                break
            output += data
    except ConsoleClosedError:
        if not output:  # With an answer, it is what `exit` does.
            raise
    return output


def _check_time(needed: float) -> None:
    if (left := seconds_left()) is not None and left < needed:
        raise DeadlineError(f"typing this takes {needed:.1f} s, and the timeout leaves {left:.1f}")


@contextmanager
def _telling_if_untouched() -> Iterator[None]:
    try:
        yield
    except ProxmoxError as error:
        if not isinstance(error, OutcomeUnknownError | RefusedError):
            error.advice = f"{error.advice or ''} Nothing was sent to the guest.".lstrip()
        raise


@contextmanager
def _under_way() -> Iterator[None]:
    try:
        yield
    except ProxmoxError as error:
        raise OutcomeUnknownError(
            f"it is unknown how much was typed: {error.message}",
            advice="Look at the console before you type it again.",
        ) from None


def _masked(output: str, secret: str) -> str:
    """A shell echoes what a login would not, wraps it, and names its first word as not found."""
    lines = [line.split() for line in secret.splitlines() if line.strip()]
    words = [[word] for word in secret.split() if len(word) >= _SHORTEST_SECRET_WORD]
    for part in sorted(lines + words, key=lambda it: -len("".join(it))):
        pattern = r"\s+".join("\n?".join(map(re.escape, word)) for word in part)
        output = re.sub(pattern, MASK, output)
    return output
