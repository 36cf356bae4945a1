"""The one path that every request takes."""

from __future__ import annotations

import os
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Unpack
from weakref import WeakSet

from proxmox_sdk.core.auth.credentials import CREDENTIAL_OPTIONS
from proxmox_sdk.core.auth.login import AsyncLogin
from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.config.resolution import Settings
from proxmox_sdk.core.errors import AuthenticationError, ProxmoxError, TransferError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.process.per_process import PerProcess
from proxmox_sdk.core.secrets.scrubbing import scrub
from proxmox_sdk.core.transport.bodies import AsyncReader, read_reply, save_reply
from proxmox_sdk.core.transport.connections import AsyncConnections
from proxmox_sdk.core.transport.delivery import AsyncCourier
from proxmox_sdk.core.transport.interception import (
    AsyncClientOptions,
    AsyncGuard,
    AsyncInterceptor,
    AsyncSend,
)
from proxmox_sdk.core.transport.sightings import Sightings

if TYPE_CHECKING:
    import httpx

    from proxmox_sdk.core.files.download import Download
    from proxmox_sdk.core.files.upload import Multipart

# There a 401 is about the password or code in the call, which has been tried, not about our ticket.
_CHECK_THEIR_OWN_PROOF = ("/access/ticket", "/access/vncticket", "/access/openid/login")


class AsyncSession:
    """Sends calls to one cluster, as one user.

    Attributes:
        explain: Gives more advice, if it has any, for a call that got a 400 or a 501.
        guard: What judges and logs the calls, if anything does. A derived session keeps it.
        pausing: The waits that are between two polls. The more there are, the less each asks.
    """

    def __init__(self, settings: Settings, _parent: AsyncSession | None = None) -> None:
        self.settings = settings
        self.explain: Callable[[Call, ProxmoxError], str | None] | None = None
        self.guard: AsyncGuard | None = _parent.guard if _parent else None
        self._courier: AsyncCourier = AsyncCourier(settings, _parent._courier if _parent else None)
        credentials = settings.credentials
        self._login = AsyncLogin(credentials) if credentials.uses_tickets else None
        self._parent = _parent
        self.sightings: Sightings = _parent.sightings if _parent else Sightings()
        self.pausing: PerProcess[set[object]] = _parent.pausing if _parent else PerProcess(set)
        self._opened: WeakSet[AsyncConnections] = WeakSet()
        connections = self._courier.connections
        if _parent is None or connections is not _parent._courier.connections:
            self._adopt(connections)

    @property
    def has_to_log_in(self) -> bool:
        """Whether the next call begins with a login, which may ask a person for a code."""
        login = self._login
        return login is not None and (login.current is None or login.current.is_expired)

    def with_options(self, **options: Unpack[AsyncClientOptions]) -> AsyncSession:
        """A session with other options, sharing the connections, bound and login where it can."""
        derived = AsyncSession(self.settings.changed(options), self)
        derived.explain = self.explain
        if CREDENTIAL_OPTIONS.isdisjoint(options):
            derived._login = self._login
        return derived

    async def send(self, call: Call) -> Reply:
        """The reply to `call`. Anything but success raises a `ProxmoxError`."""
        return await self._intercepted(call, self._send)

    async def send_to_look(self, call: Call) -> Reply:
        """For the ticket of a screen, from a job that keeps the ticket and sends no key."""
        send = partial(_to_look, self.guard, self._send) if self.guard else self._send
        return await self._past_interceptor(call, send)

    @asynccontextmanager
    async def upgraded(
        self, call: Call, headers: Mapping[str, str]
    ) -> AsyncIterator[httpx.Response]:
        """Redeem a console's ticket. The gate has judged the call that asked for that ticket."""
        responses: list[httpx.Response] = []
        async with AsyncExitStack() as stack:

            async def upgrade(call: Call) -> Reply:
                ticket = await self._login.ticket(self._courier) if self._login else None
                identity = ticket.identity if ticket else self.settings.credentials.token
                opening = self._courier.upgraded(call, identity, headers)
                responses.append(await stack.enter_async_context(opening))
                return Reply(call, 101, b'{"data":null}')

            await self._past_interceptor(call, upgrade)
            if not responses:
                raise TransferError("the interceptor did not send the upgrade", request=str(call))
            yield responses[-1]

    async def download(
        self,
        call: Call,
        destination: str | os.PathLike[str],
        *,
        on_progress: Callable[[int, int | None], object] | None = None,
        checksum: str | None = None,
    ) -> Download:
        """Stream the reply to a file, which appears only once it is whole and has `checksum`."""
        from proxmox_sdk.core.files.download import PartialFile

        kept: list[Download] = []

        async def save(call: Call) -> Reply:
            file = PartialFile(destination, checksum)
            try:
                reply = await self._authenticated(call, partial(save_reply, file, on_progress))
                kept.append(file.keep())
                return reply
            finally:
                file.discard()

        await self._intercepted(call, save)
        if not kept:
            raise TransferError("the interceptor did not send the download", request=str(call))
        return kept[-1]

    def scrub(self, text: str, secrets: Iterable[str] = ()) -> str:
        """`text` without this session's credentials, nor these other `secrets`."""
        ticket = self._login.current if self._login else None
        identity = ticket.identity if ticket else self.settings.credentials.token
        return scrub(text, [*self._courier.secrets(identity), *secrets])

    async def aclose(self) -> None:
        """Close the connections that this session, and those derived from it, opened."""
        for connections in list(self._opened):
            await connections.aclose()

    def _adopt(self, connections: AsyncConnections) -> None:
        self._opened.add(connections)
        if self._parent:
            self._parent._adopt(connections)

    async def _intercepted(self, call: Call, send: AsyncSend) -> Reply:
        if self.guard:
            send = partial(_guarded, self.guard, send)
        return await self._past_interceptor(call, send)

    async def _past_interceptor(self, call: Call, send: AsyncSend) -> Reply:
        intercept: AsyncInterceptor | None = self.settings.intercept
        return await (intercept(call, send) if intercept else send(call))

    async def _send(self, call: Call) -> Reply:
        reply = None
        try:
            if call.upload is None:
                reply = await self._authenticated(call, read_reply)
                return reply
            from proxmox_sdk.core.files.upload import opened

            with opened(call, call.upload) as multipart:
                await async_primitives.offload(multipart.add_checksum)
                return await self._authenticated(call, read_reply, multipart)
        except ProxmoxError as error:
            if self.explain and error.status in (400, 501):
                error.advice = self.explain(call, error) or error.advice
            raise
        finally:
            self.sightings.note(call, reply)

    async def _authenticated(
        self, call: Call, read: AsyncReader, multipart: Multipart | None = None
    ) -> Reply:
        courier, login = self._courier, self._login
        if login is None:
            return await courier.deliver(call, self.settings.credentials.token, read, multipart)
        ticket = await login.ticket(courier)
        try:
            return await courier.deliver(call, ticket.identity, read, multipart)
        except AuthenticationError:
            if not login.has_password or call.path.rstrip("/") in _CHECK_THEIR_OWN_PROOF:
                raise
        # The server checks the ticket before it runs anything, so even a write can go again.
        ticket = await login.ticket(courier, refused=ticket)
        return await courier.deliver(call, ticket.identity, read, multipart)


async def _guarded(guard: AsyncGuard, send: AsyncSend, call: Call) -> Reply:
    return await guard(call, send)


async def _to_look(guard: AsyncGuard, send: AsyncSend, call: Call) -> Reply:
    return await guard.let_look(call, send)
