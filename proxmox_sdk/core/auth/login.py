"""Keeps a ticket valid for every call of a client."""

import copy
import re
from time import time
from typing import Any

from proxmox_sdk.core.auth.credentials import Credentials, Ticket
from proxmox_sdk.core.codec.encoding import build_call
from proxmox_sdk.core.deadlines import clock_stopped, current_deadline
from proxmox_sdk.core.errors import (
    AuthenticationError,
    DeadlineError,
    ProxmoxError,
    UnexpectedReplyError,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.process.per_process import PerProcess
from proxmox_sdk.core.transport.delivery import AsyncCourier


class AsyncLogin:
    """Calls that need a ticket at the same time share one login, and its failure too."""

    def __init__(self, credentials: Credentials) -> None:
        self._credentials = credentials
        self._otp = credentials.otp
        self._lock = PerProcess(async_primitives.SharedLock)
        self._failure: ProxmoxError | None = None
        self.current = credentials.ticket

    @property
    def has_password(self) -> bool:
        return self._credentials.password is not None

    async def ticket(self, courier: AsyncCourier, refused: Ticket | None = None) -> Ticket:
        """A ticket to use now, other than the one that the server has just `refused`."""
        seen, earlier_failure = self.current, self._failure
        if seen and seen is not refused and not seen.is_due:
            return seen
        lock, limit = self._lock.get(), current_deadline()
        if not await async_primitives.acquire(lock, limit.until_cutoff if limit else None):
            late = DeadlineError("the time ran out while logging in, so the call was not sent")
            return self._fall_back(late, refused)
        try:
            if self.current and self.current is not seen:
                return self.current
            if self._failure and self._failure is not earlier_failure:
                return self._fall_back(copy.copy(self._failure), refused)
            try:
                self.current = await self._obtain(courier, None if seen is refused else seen)
            except ProxmoxError as error:
                # Those who wait may have more time than this call had.
                if not isinstance(error, DeadlineError):
                    self._failure = copy.copy(error)
                return self._fall_back(error, refused)
            return self.current
        finally:
            lock.release()

    def _fall_back(self, error: ProxmoxError, refused: Ticket | None) -> Ticket:
        """A renewal that fails early need not fail the call."""
        if self.current and self.current is not refused and not self.current.is_expired:
            return self.current
        raise error

    async def _obtain(self, courier: AsyncCourier, old: Ticket | None) -> Ticket:
        if old and self._credentials.user and not old.is_expired:
            try:
                # Unlike a new login, this needs no second factor.
                return _ticket(await self._post(courier, {"password": old.value}))
            except AuthenticationError:
                if not self.has_password:
                    raise
        if old and not self.has_password:
            # Whether it still works is for the server's clock to say.
            return old
        answer = await self._post(courier, {"password": self._credentials.password})
        if answer.get("NeedTFA"):
            response = {"tfa-challenge": answer["ticket"], "password": await self._second_factor()}
            answer = await self._post(courier, response)
        return _ticket(answer)

    async def _second_factor(self) -> str:
        otp = self._otp
        if not callable(otp):
            # A code is good once, and wrong ones lock the user's second factor.
            self._otp = None
        with clock_stopped():
            code = await async_primitives.notify(otp) if callable(otp) else otp
        if not code:
            raise AuthenticationError(
                f"{self._credentials.user} needs a one-time code (two-factor authentication)",
                advice="Pass otp= with a fresh code, or with a function that returns one. "
                "An API token needs none.",
            )
        return _with_kind("".join(str(code).split()))

    async def _post(self, courier: AsyncCourier, proof: dict[str, Any]) -> dict[str, Any]:
        call = build_call("POST", "/access/ticket", {"username": self._credentials.user, **proof})
        answer = (await courier.deliver(call, None)).data
        if not (isinstance(answer, dict) and isinstance(answer.get("ticket"), str)):
            raise UnexpectedReplyError("the login's reply holds no ticket", request=str(call))
        return answer


def _with_kind(code: str) -> str:
    """The server wants to be told which factor answers, and each has a shape of its own."""
    if re.fullmatch(r"[0-9a-f]{4}(-[0-9a-f]{4}){3}", code.lower()):
        return f"recovery:{code.lower()}"
    if re.fullmatch(r"[b-lnrt-v]{32,48}", code):
        return f"yubico:{code}"
    return code if ":" in code else f"totp:{code}"


def _ticket(answer: dict[str, Any]) -> Ticket:
    if answer.get("NeedTFA"):
        raise AuthenticationError("the second factor was not accepted")
    return Ticket(answer["ticket"], answer.get("CSRFPreventionToken"), time())
