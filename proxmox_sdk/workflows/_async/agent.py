"""Commands and files in a VM, through its guest agent."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from proxmox_sdk.api._async import AsyncApi
from proxmox_sdk.core import async_primitives
from proxmox_sdk.core.errors import (
    InvalidRequestError,
    NotFoundError,
    OutcomeUnknownError,
    ProxmoxError,
    TransferError,
)
from proxmox_sdk.core.task_state import Patience, may_pass
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.tracker import AsyncTracker
from proxmox_sdk.workflows.command_line import Command
from proxmox_sdk.workflows.commands import CHECK_FIRST, CommandResult, CommandTimeoutError
from proxmox_sdk.workflows.guest_info import GuestInfo

if TYPE_CHECKING:
    from proxmox_sdk.api._async.qemu_agent import AsyncQemuAgentApi
    from proxmox_sdk.models import AgentProcessStatus

_MOST_INPUT = 64 * 1024
# 60 KiB once in base64. Each call replaces the file, so a larger one cannot go in pieces.
_MOST_WRITTEN = 45 * 1024
# The agent has forgotten the process, or the VM has stopped.
_GONE = r"Agent error|VM \d+ (is )?not running"


class AsyncAgentCommand:
    """One command in a VM. Making it checks that the agent can be given it."""

    def __init__(self, tracker: AsyncTracker, command: Command, ostype: str) -> None:
        if len(command.stdin) > _MOST_INPUT or b"\0" in command.stdin:
            raise InvalidRequestError(
                f"stdin for a VM is limited to {_MOST_INPUT // 1024} KiB, and cannot hold a NUL",
                advice="Send binary data as base64, and have the guest fetch what is larger.",
            )
        self._tracker = tracker
        self._guest = tracker.info
        self._command = command
        self._argv = command.ascii_argv(windows=ostype.startswith("w"))

    async def describe(self, draft: AsyncDraft) -> None:
        await draft.add(draft.summary, self._start)

    async def run(self, timeout: float | None) -> CommandResult:
        patience = Patience(timeout)
        with agent_advice():
            pid = await self._start(self._tracker.api)
        if pid is None:
            raise self._lost("the agent did not name its process")
        status = await self._wait(pid, patience)
        if status.exitcode is None and not status.signal:
            raise self._lost("the agent gave no exit code")
        return CommandResult(
            self._command.args,
            -status.signal if status.signal else status.exitcode or 0,
            _bytes(status.out_data),
            _bytes(status.err_data),
            bool(status.out_truncated),
            bool(status.err_truncated),
        )

    async def _start(self, api: AsyncApi) -> int | None:
        # The server takes each character for one byte.
        stdin = self._command.stdin.decode("latin-1") or None
        return (await _agent(api, self._guest).exec.post(command=self._argv, input_data=stdin)).pid

    async def _wait(self, pid: int, patience: Patience) -> AgentProcessStatus:
        """From here on the command has begun, so no error may read as if it had not."""
        session = self._tracker.api._session
        while True:
            limit = patience.poll_timeout(session.settings.timeout)
            api = AsyncApi(session.with_options(timeout=limit, retries=0))
            state = "is still running"
            try:
                status = await _agent(api, self._tracker.info).exec_status.get(pid=pid)
            except ProxmoxError as error:
                if not await self._may_recover(error):
                    # The agent tells of an exit once, and that reply may be the one that was lost.
                    raise self._lost(
                        f"process {pid} cannot be followed: {error.message}"
                    ) from error
                state = f"may still be running (last error: {error.message})"
            else:
                if status.exited:
                    return status
                patience.heard()
            pause = patience.next_pause()
            if pause is None:
                raise CommandTimeoutError(
                    f"after {patience.waited:.1f} s the command in {self._guest} {state}, "
                    f"as process {pid}",
                    pid=pid,
                    advice=CHECK_FIRST,
                )
            await async_primitives.sleep(pause)

    async def _may_recover(self, error: ProxmoxError) -> bool:
        is_gone = re.match(_GONE, error.message)
        if is_gone and error.message.startswith("Agent"):
            return False
        if not (is_gone or isinstance(error, NotFoundError)):
            return may_pass(error)
        # A live migration takes the process along.
        asked = self._tracker.info.node
        with suppress(ProxmoxError):
            await self._tracker.look()
        return self._tracker.info.node != asked

    def _lost(self, why: str) -> OutcomeUnknownError:
        return OutcomeUnknownError(
            f"the command was started in {self._guest}, but its outcome is unknown: {why}",
            advice=CHECK_FIRST,
        )


async def read_vm_file(api: AsyncApi, guest: GuestInfo, path: str) -> bytes:
    with agent_advice():
        reply = await _agent(api, guest).file_read.get(file=_ascii_path(path))
    if reply.truncated:
        raise too_large_to_read(guest, path)
    return _bytes(reply.content)


async def add_vm_file_write(draft: AsyncDraft, guest: GuestInfo, path: str, data: bytes) -> None:
    if len(data) > _MOST_WRITTEN:
        raise InvalidRequestError(
            f"the guest agent writes files of up to {_MOST_WRITTEN // 1024} KiB, "
            f"and this one has {len(data)} bytes",
            advice="Nothing was written. Have the guest download a larger file.",
        )
    file, content = _ascii_path(path), base64.b64encode(data).decode()

    async def send(api: AsyncApi) -> None:
        with agent_advice():
            await _agent(api, guest).file_write.post(file=file, content=content, encode=False)

    await draft.add(draft.summary, send)


def too_large_to_read(guest: GuestInfo, path: str) -> TransferError:
    return TransferError(
        f"{path} in {guest} is too large: reading stops at 16 MiB",
        advice="Read a part of it with a command such as `tail`.",
    )


@contextmanager
def agent_advice() -> Iterator[None]:
    try:
        yield
    except ProxmoxError as error:
        if "guest agent is not running" in error.message:
            error.advice = (
                "Install and start qemu-guest-agent in the VM, or wait for it to boot. A VM whose "
                "agent option has just been set needs a stop and a start."
            )
        raise


def _agent(api: AsyncApi, guest: GuestInfo) -> AsyncQemuAgentApi:
    return api.nodes(guest.node).qemu(guest.vmid).agent


def _bytes(text: str | None) -> bytes:
    """The server sends each byte as one character."""
    return (text or "").encode("latin-1", errors="backslashreplace")


def _ascii_path(path: str) -> str:
    if not path.isascii():
        raise InvalidRequestError(
            "Proxmox VE can pass only an ASCII path to the guest agent",
            advice="Use a command such as `cat` or `tee` for this file.",
        )
    return path
