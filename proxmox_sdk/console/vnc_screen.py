"""A VM's screen and keyboard."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from proxmox_sdk.console.picture import Screenshot
from proxmox_sdk.console.rfb import PasswordRefusedError, Rfb
from proxmox_sdk.console.ticketed_socket import AsyncConsoleLine, connect
from proxmox_sdk.console.turns import alone
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.deadlines import Deadline
from proxmox_sdk.core.errors import ConsoleClosedError, DeadlineError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.transport.session import AsyncSession

# Seconds for each key of a keystroke, Shift included. QEMU takes 20 ms to press and release one,
# and silently drops what its queue cannot hold.
KEY_PAUSE = 0.03
_LOGINS = 3


class AsyncScreen:
    """`patience` is the seconds that one exchange may take."""

    def __init__(self, line: AsyncConsoleLine, patience: float) -> None:
        self._line = line
        self._patience = patience
        self._rfb = Rfb(line.password)

    async def log_in(self) -> None:
        try:
            await self._until(lambda: self._rfb.is_ready)
        except ConsoleClosedError:
            raise self._line.closed_early() from None

    async def picture(self) -> Screenshot:
        """Its arrival also shows that the server has read every key before it."""
        self._rfb.ask_for_picture()
        await self._until(lambda: self._rfb.picture is not None)
        assert self._rfb.picture is not None
        return await async_primitives.offload(Screenshot._of, self._rfb.picture)

    async def press(self, keysyms: tuple[int, ...]) -> None:
        self._rfb.press(keysyms)
        await self._flush(Deadline(self._patience))
        await async_primitives.sleep(KEY_PAUSE * len(keysyms))

    async def _until(self, is_done: Callable[[], bool]) -> None:
        limit = Deadline(self._patience)
        await self._flush(limit)
        while not is_done():
            data = await self._line.socket.receive(limit.left) if limit.left else None
            if data is None:
                raise DeadlineError("the screen did not answer in time")
            self._rfb.feed(data)
            await self._flush(limit)

    async def _flush(self, limit: Deadline) -> None:
        if unsent := self._rfb.outgoing():
            if not limit.left:
                raise DeadlineError("the time for the screen ran out")
            await self._line.socket.send(unsent, limit.left)


@asynccontextmanager
async def open_screen(
    session: AsyncSession, call: Call, *, only_looks: bool = False
) -> AsyncIterator[AsyncScreen]:
    """`call` asks for the ticket."""
    async with AsyncExitStack() as stack:
        # A VM has one password, which each ticket replaces.
        async with alone("connecting to", session, call):
            for tries_left in reversed(range(_LOGINS)):
                line = await stack.enter_async_context(
                    connect(session, call, only_looks=only_looks)
                )
                screen = AsyncScreen(line, session.settings.timeout)
                try:
                    await screen.log_in()
                    break
                except PasswordRefusedError:
                    if not tries_left:
                        raise
                    await stack.aclose()
        yield screen
