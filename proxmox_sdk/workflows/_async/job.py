"""Makes a job (`guest.reboot`) from the method that plans it, keeping its signature."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, Protocol, Self, TypeVar, overload

if TYPE_CHECKING:
    from proxmox_sdk.workflows._async.plan import AsyncPlan

P = ParamSpec("P")
R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


class AsyncPlanning(Protocol[P, R]):
    async def __call__(self, planner: Any, /, *args: P.args, **kwargs: P.kwargs) -> AsyncPlan[R]: ...


class AsyncBoundJob(Protocol[P, R_co]):
    async def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R_co: ...


class AsyncJob(Generic[P, R]):
    """A method that makes the plan of the same name and carries it out at once.

    The planner's method comes from a function, so that it is imported only on first use.
    """

    def __init__(self, planning: Callable[[], AsyncPlanning[P, R]]) -> None:
        self._planning = planning

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: object, cls: type) -> AsyncBoundJob[P, R]: ...
    def __get__(self, owner: Any, cls: type) -> Any:
        planning = self._planning()

        @functools.wraps(planning)
        async def method(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> R:
            plan = await planning(self.plan, *args, **kwargs)
            return await plan._run_while_fresh()

        return method.__get__(owner, cls)
