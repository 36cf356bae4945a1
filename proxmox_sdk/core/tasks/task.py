"""Work that a node carries on with after it has answered."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any, Self

from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.codec.encoding import build_call, path_segment
from proxmox_sdk.core.deadlines import Deadline, seconds_left
from proxmox_sdk.core.errors import (
    InvalidRequestError,
    OutcomeUnknownError,
    ProxmoxError,
    TaskFailedError,
    TaskTimeoutError,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.secrets.scrubbing import secret_values
from proxmox_sdk.core.tasks import later_tasks
from proxmox_sdk.core.tasks.states import (
    Alertness,
    TaskProgress,
    TaskResult,
    TaskStatus,
    last_percent,
    may_pass,
    read_log,
    read_status,
    warnings_in,
)
from proxmox_sdk.core.tasks.upid import Upid
from proxmox_sdk.core.transport.diagnosis import stored_anyway
from proxmox_sdk.core.transport.session import AsyncSession

_PAGE_LINES = 5000
_TAIL_LINES = 20
_ONE_LOOK = 1e-9


class AsyncTask:
    """A task on a node. That it has started does not mean that it will succeed: `wait` for it.

    Attributes:
        upid: The task's id. None where the server started no task, and the work is done.
        value: What the server answered in place of an id.
    """

    def __init__(self, session: AsyncSession, upid: str | Upid | None) -> None:
        self._session = session
        self._id = Upid.parse(upid) if isinstance(upid, str) else upid
        self._secrets: tuple[str, ...] = ()
        self._origin: Call | None = None
        self.upid = self._id.text if self._id else None
        self.value: Any = None

    @classmethod
    def _from_reply(cls, session: AsyncSession, reply: Reply) -> Self:
        """The task that a call started."""
        data = reply.data
        upid = data.get("upid") if isinstance(data, dict) else data
        is_upid = isinstance(upid, str) and upid.startswith("UPID:")
        try:
            task = cls(session, upid if is_upid else None)
        except InvalidRequestError as error:
            raise OutcomeUnknownError(
                f"a task has started, but {error.message}",
                request=str(reply.call),
                advice="Look for it in the node's task list.",
            ) from None
        task.value = None if is_upid and upid is data else data
        task._secrets = tuple(secret_values(reply.call.params, reply.call.path))
        # Without its parameters, which may hold secrets.
        task._origin = Call(reply.call.method, reply.call.path)
        return task

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.upid!r})"

    async def wait(
        self,
        timeout: float | None = None,
        on_progress: Callable[[TaskProgress], object] | None = None,
        *,
        include_start: bool = False,
    ) -> TaskResult:
        """Wait until the task has succeeded, with or without warnings.

        Args:
            timeout: Seconds to wait, whatever the server does. None waits while the task runs.
            on_progress: Called whenever the log has grown.
            include_start: Also wait for the start that follows a VM's reboot, or a rollback,
                creation or restore with `start`, which is a task of its own.

        Raises:
            TaskFailedError: The task failed. The error holds the end of its log.
            TaskTimeoutError: The wait is over but the task is not. You can wait again.
        """
        limit, percent = _limit(timeout), None
        async for status, lines in self._watch(limit, with_log=on_progress is not None):  # noqa: B007
            if lines:
                latest = last_percent(lines)
                percent = percent if latest is None else latest
                await async_primitives.notify(on_progress, TaskProgress(tuple(lines), percent))
        with limit.applied():
            result = await self._verdict(status)
            if include_start:
                return await later_tasks.with_start(self, result, seconds_left(), on_progress)
        return result

    async def status(self) -> TaskStatus:
        """Where the task stands now."""
        return await self._status(self._session)

    async def log(self, start: int = 0) -> list[str]:
        """Every line of the log so far, after the first `start`."""
        return await self._log(self._session, start)

    async def follow(self, timeout: float | None = None) -> AsyncIterator[str]:
        """Each line of the log as it appears, until the task ends. `wait` says how it ended."""
        limit, seen = _limit(timeout), 0
        async for status, lines in self._watch(limit, with_log=True):
            if not (status.running or lines):
                # A log that could not be read must not pass for one that has ended.
                with limit.applied():
                    lines = await self.log(seen)
            seen += len(lines)
            for line in lines:
                yield line

    async def stop(self) -> None:
        """Ask the node to stop the task. One that is cut short counts as failed."""
        await self._identify(self._session)
        if self._id:
            await self._session.send(self._call("DELETE", ""))

    async def _watch(
        self, limit: Deadline, *, with_log: bool
    ) -> AsyncIterator[tuple[TaskStatus, list[str]]]:
        """The status and the new log lines at each poll, until the task has ended."""
        # The limit is never applied across a yield, where it would hold for the caller's code.
        with limit.applied():
            patience, seen = Alertness(None, self._session.pausing.get()), 0
        session = self._session.with_options(retries=0)
        while True:
            fault = None
            try:
                with limit.applied():
                    status = await self._status(session)
            except ProxmoxError as error:
                if not may_pass(error):
                    error.advice = f"{error.advice or ''} {self._not_stopped()}".strip()
                    raise
                fault = error
            else:
                patience.heard()
                lines: list[str] = []
                if with_log:
                    # A later poll fetches what this one misses; the last one gets the retries.
                    with limit.applied():
                        lines = await self._log_if_readable(
                            session if status.running else self._session, seen
                        )
                seen += len(lines)
                yield status, lines
                if not status.running:
                    return
            pause = patience.next_pause()
            if pause is None:
                state = f"cannot be reached ({fault.message})" if fault else "is still running"
                raise TaskTimeoutError(
                    f"after {patience.waited:.1f} s, task {self._name()} {state}",
                    task=self,
                    advice=f"{self._not_stopped()} Wait for it again, or stop it.",
                ) from fault
            with patience.paused():
                await async_primitives.sleep(pause)

    async def _verdict(self, status: TaskStatus) -> TaskResult:
        if status.exit_status is None:
            raise OutcomeUnknownError(
                f"task {self._name()} has ended, but the node does not say how",
                advice=f"Read the log of {self.upid}.",
            )
        if not status.succeeded:
            tail = await self._tail()
            stored = stored_anyway(status.exit_status, *tail)
            raise TaskFailedError(
                f"task {self._name()} failed: {status.exit_status}",
                task=self,
                exit_status=status.exit_status,
                log=tail,
                advice=f"{stored or ''} The whole log is in task {self.upid}".lstrip(),
            )
        warnings: tuple[str, ...] = ()
        if status.exit_status != "OK":
            lines = await self._log_if_readable(self._session, 0)
            warnings = warnings_in(lines) or (status.exit_status,)
        return TaskResult(self.upid, status.exit_status, warnings, self.value)

    async def _identify(self, session: AsyncSession) -> None:
        if self._id is None and (found := await later_tasks.unnamed_task(session, self._origin)):
            self._id, self.upid = found, found.text

    async def _status(self, session: AsyncSession) -> TaskStatus:
        await self._identify(session)
        if self._id is None:
            return TaskStatus(running=False, exit_status="OK")
        status = read_status(await session.send(self._call("GET", "/status")))
        if status.exit_status is None or status.succeeded:
            return status
        return TaskStatus(status.running, session.scrub(status.exit_status, self._secrets))

    async def _log(self, session: AsyncSession, start: int) -> list[str]:
        await self._identify(session)
        lines: list[str] = []
        while self._id:
            page, total = await self._page(session, start + len(lines), _PAGE_LINES)
            lines += page
            is_last = len(page) < _PAGE_LINES if total is None else start + len(lines) >= total
            if is_last or not page:
                break
        return lines

    async def _log_if_readable(self, session: AsyncSession, start: int) -> list[str]:
        # Trouble with the log must not hide how the task ended.
        with suppress(ProxmoxError):
            return await self._log(session, start)
        return []

    async def _tail(self) -> list[str]:
        with suppress(ProxmoxError):
            lines, total = await self._page(self._session, 0, _TAIL_LINES)
            if total is None or total > len(lines):
                lines = await self._log(self._session, max((total or 0) - _TAIL_LINES, 0))
            return lines[-_TAIL_LINES:]
        return []

    async def _page(
        self, session: AsyncSession, start: int, limit: int
    ) -> tuple[list[str], int | None]:
        reply = await session.send(self._call("GET", "/log", start=start, limit=limit))
        lines, total = read_log(reply)
        # Scrubbed in one go, which is much faster; no line holds a line break of its own.
        text = "\n".join(line.replace("\n", " ") for line in lines)
        secrets = [line for secret in self._secrets for line in secret.splitlines()]
        return session.scrub(text, secrets).split("\n") if lines else [], total

    def _call(self, method: str, below: str, **params: int) -> Call:
        node = path_segment("node", self._id.node if self._id else None)
        path = f"/nodes/{node}/tasks/{path_segment('upid', self.upid)}{below}"
        return build_call(method, path, params)

    def _name(self) -> str:
        task = self._id
        return (
            f"{task.type} {task.id}".strip() + f" on {task.node}" if task else f"of {self._origin}"
        )

    def _not_stopped(self) -> str:
        return f"The task was not stopped: {self.upid}" if self.upid else "It was not stopped."


def _limit(timeout: float | None) -> Deadline:
    # A wait has nothing to start, so with no time at all it takes just one look.
    return Deadline(_ONE_LOOK if timeout == 0 else timeout)
