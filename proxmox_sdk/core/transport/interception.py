"""What can stand in a request's way, and the options that depend on whether the client blocks."""

from collections.abc import Collection
from typing import Any, Protocol, TypeVar

import httpx

from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.config.options import Options

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


class AsyncSend(Protocol):
    """Sends a call and returns its reply, or raises a `ProxmoxError`."""

    async def __call__(self, call: Call, /) -> Reply: ...


class AsyncInterceptor(Protocol):
    """Sees every call once, outside its retries. It may refuse it, or pass it to `send`."""

    async def __call__(self, call: Call, send: AsyncSend, /) -> Reply: ...


class AsyncRun(Protocol[R_co]):
    """Takes a plan's steps, with a job's keywords. After a question, it checks the plan again."""

    async def __call__(self, options: Any, /, *, has_asked: bool = False) -> R_co: ...


class AsyncGuard(AsyncInterceptor, Protocol):
    """The gate of `proxmox_sdk.safety`. It comes after the interceptor, which cannot replace it."""

    @property
    def has_safety_net(self) -> bool:
        """Whether plans begin with a snapshot or a backup where they need one."""

    def logged_changes(self, since: float) -> list[Any] | str | None:
        """What its audit log has about this cluster, or why that is not shown. None without one."""

    async def carry(self, plan: Any, run: AsyncRun[R], options: Any) -> R:
        """Judge a plan whole, and run it."""

    @property
    def hiding_setting(self) -> str:
        """The setting that hides guests from this client, in words. Empty if none does."""

    async def hides_any(self, ids: Collection[int], *, if_gone: bool = False) -> bool:
        """Whether one of these guests exists and is hidden or, `if_gone`, is once deleted."""

    async def shows_all(self, ids: Collection[int] | None) -> bool:
        """Whether each of these guests, present or deleted, may be named. None is any guest."""

    async def foresee(self, steps: Any) -> str | None:
        """Why a plan's steps would be refused for the guests that they reach, or None."""

    async def let_look(self, call: Call, send: AsyncSend) -> Reply:
        """Judge and send the call for a screen's ticket, which is used only to look."""

    async def let_out(self, step: Any) -> None:
        """Raise unless this step, which is no API call, may be taken now."""


class AsyncClientOptions(Options, total=False):
    """Every option of the client."""

    transport: httpx.AsyncBaseTransport | None
    intercept: AsyncInterceptor | None
