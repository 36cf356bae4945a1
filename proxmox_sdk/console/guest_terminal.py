"""A VM's serial port or a container's console, through termproxy."""

from __future__ import annotations

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf
from time import monotonic

from proxmox_sdk.console.terminal_text import COLUMNS, ROWS, PlainText
from proxmox_sdk.console.ticketed_socket import AsyncConsoleLine, connect
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.deadlines import Deadline, seconds_left
from proxmox_sdk.core.errors import (
    ConsoleClosedError,
    DeadlineError,
    InvalidRequestError,
    UnexpectedReplyError,
)
from proxmox_sdk.core.transport.session import AsyncSession

_PING_SECONDS = 30.0
# A frame of 200 kB has brought down the server's worker, and other consoles with it.
_FRAME_BYTES = 2048
_MOST_UNREAD = 2**22
# Seconds for a console to show a first text. One that somebody has left open may show none.
_TIME_TO_WAKE = 5.0
_QUIET = 0.3
# Seconds after the last input within which it is taken to have arrived, with or without an echo.
_TIME_TO_ARRIVE = 3.0
_OLD_RELEASES = "For a token, Proxmox VE needs the updates that came with 8.4 and 9.1. "


class AsyncTerminal:
    """An open terminal, from `guest.terminal()`. It serves one caller at a time.

    Each `timeout` is in seconds. Once the other side has closed and all has been read, every
    method raises `ConsoleClosedError`.

    Attributes:
        warnings: What is worth knowing about this console.
    """

    def __init__(self, line: AsyncConsoleLine, warnings: tuple[str, ...]) -> None:
        self.warnings = warnings
        self._socket = line.socket
        self._unread = b""
        self._plain, self._text = PlainText(), ""
        self._pinged = monotonic()
        self._last_input, self._has_echoed = -inf, True

    async def send(self, text: str | bytes, *, timeout: float = 10) -> None:
        """Send input as it is. A line needs its `\\n`, and Ctrl-C is `\\x03`."""
        data, limit = _encoded(text), Deadline(timeout)
        for start in range(0, len(data), _FRAME_BYTES):
            if not limit.allows_write:
                raise DeadlineError(f"the time ran out after {start} of {len(data)} bytes")
            piece = data[start : start + _FRAME_BYTES]
            await self._socket.send(b"0:%d:%b" % (len(piece), piece), limit.until_cutoff)
            self._last_input, self._has_echoed = monotonic(), False

    async def read(self, *, timeout: float = 10) -> str:
        """The next output, without escape sequences. It is empty if none comes in time."""
        limit = Deadline(timeout)
        while not self._text and await self._read_text(limit) and limit.left:
            pass
        text, self._text = self._text, ""
        return text

    async def expect(self, wanted: str | re.Pattern[str], *, timeout: float = 10) -> str:
        """The output up to the end of this text or pattern. What was sent is echoed, and counts.

        If it does not come in time, this raises `DeadlineError`, and `read` has what did.
        """
        if not isinstance(getattr(wanted, "pattern", wanted), str):
            raise InvalidRequestError("what is expected has to be text, or a pattern for text")
        pattern = re.compile(re.escape(wanted)) if isinstance(wanted, str) else wanted
        limit, has_time = Deadline(timeout), True
        while not (found := pattern.search(self._text)):
            if len(self._text) > _MOST_UNREAD:
                raise UnexpectedReplyError(f"{_MOST_UNREAD} characters came without {wanted!r}")
            if not has_time:
                raise DeadlineError(f"the terminal did not show {wanted!r} in time")
            has_time = await self._read_text(limit) and limit.left > 0
        text, self._text = self._text[: found.end()], self._text[found.end() :]
        return text

    async def read_bytes(self, *, timeout: float = 10) -> bytes:
        """The next output as it came, for another terminal. Use either this or the other two."""
        return await self._next(Deadline(timeout))

    async def resize(self, columns: int, rows: int, *, timeout: float = 10) -> None:
        """Tell a container the window's size. A serial port has no way to pass it on."""
        if not all(isinstance(each, int) and 0 < each < 2**16 for each in (columns, rows)):
            raise InvalidRequestError(f"a terminal cannot have {columns!r} by {rows!r} cells")
        await self._socket.send(b"1:%d:%d:" % (columns, rows), Deadline(timeout).until_cutoff)

    async def _read_text(self, limit: Deadline) -> bool:
        data = await self._next(limit)
        self._text += self._plain.feed(data)
        return bool(data)

    async def _next(self, limit: Deadline) -> bytes:
        data, self._unread = self._unread, b""
        while not data:
            if monotonic() - self._pinged >= _PING_SECONDS and self._socket.is_open:
                self._pinged = monotonic()
                await self._socket.send(b"2", min(limit.until_cutoff, _PING_SECONDS))
            data = await self._socket.receive(min(limit.left, _PING_SECONDS)) or b""
            self._has_echoed |= bool(data)
            if not limit.left:
                break
        return data

    async def _log_in(self, line: AsyncConsoleLine, patience: float) -> None:
        limit, answer = Deadline(patience), b""
        try:
            await self._socket.send(f"{line.user}:{line.ticket}\n".encode(), limit.until_cutoff)
            while len(answer) < 2 and (data := await self._next(limit)):
                answer += data
        except ConsoleClosedError:
            raise line.closed_early(_OLD_RELEASES * ("!" in line.user)) from None
        if len(answer) < 2:
            raise DeadlineError("the terminal did not answer in time")
        if not answer.startswith(b"OK"):
            raise UnexpectedReplyError("the terminal did not accept its ticket")
        self._unread = answer[2:]

    async def _wait_until_started(self, patience: float) -> None:
        """The program behind the proxy always begins with a greeting, or by clearing the screen.

        On a busy node that can take long. Until then input is echoed, and yet may be lost.
        """
        try:
            self._unread = await self._next(Deadline(patience))
        except ConsoleClosedError:
            raise ConsoleClosedError("the console closed at once, and said nothing") from None
        if not self._unread:
            raise DeadlineError("the console did not start in time")

    async def _wait_until_ready(self) -> None:
        """Input is lost until the guest's side has started too, which shows by its text."""
        limit, plain, output, has_text = Deadline(_TIME_TO_WAKE), PlainText(), b"", False
        # A shell that is there already draws its prompt again when the window changes.
        widths = [COLUMNS, COLUMNS + 1]
        try:
            while limit.left and len(output) < _MOST_UNREAD:
                data = await self._next(Deadline(_QUIET) if has_text or widths else limit)
                if not data and widths and not (has_text and len(widths) == 2):
                    await self.resize(widths.pop(), ROWS)
                elif not data:
                    break
                output += data
                has_text |= bool(plain.feed(data).strip())
        except ConsoleClosedError:
            said = " ".join(PlainText().feed(output).split())[-200:]
            raise ConsoleClosedError(f"the console closed at once, and said {said!r}") from None
        if not has_text and seconds_left() == 0:
            raise DeadlineError(
                "the time ran out before the console showed that it is ready",
                advice=f"One that stays silent takes {_TIME_TO_WAKE:.0f} seconds to open.",
            )
        self._unread = output

    async def _let_input_arrive(self) -> None:
        """When a viewer leaves, the proxy drops the input that it has not yet passed on."""
        limit = Deadline(max(self._last_input + _TIME_TO_ARRIVE - monotonic(), 0))
        with suppress(ConsoleClosedError), limit.applied():
            while limit.left and await self._next(Deadline(_QUIET) if self._has_echoed else limit):
                pass


def _encoded(text: str | bytes) -> bytes:
    if isinstance(text, bytes | bytearray):
        return bytes(text)
    with suppress(AttributeError, UnicodeEncodeError):
        return text.encode()
    raise InvalidRequestError("what is sent to a terminal has to be valid text, or bytes")


@asynccontextmanager
async def open_terminal(
    session: AsyncSession, call: Call, warnings: tuple[str, ...] = ()
) -> AsyncIterator[AsyncTerminal]:
    """`call` asks for the ticket."""
    async with connect(session, call) as line:
        terminal = AsyncTerminal(line, warnings)
        await terminal._log_in(line, session.settings.timeout)
        await terminal.resize(COLUMNS, ROWS)
        await terminal._wait_until_started(session.settings.timeout)
        await terminal._wait_until_ready()
        yield terminal
        await terminal._let_input_arrive()
