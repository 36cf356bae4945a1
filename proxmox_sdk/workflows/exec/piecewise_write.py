"""Writes a file in a VM that is larger than the input of one command."""

from __future__ import annotations

import secrets
from contextlib import suppress

from proxmox_sdk.core.deadlines import deadline
from proxmox_sdk.core.errors import DeadlineError, ProxmoxError, TransferError, may_yet_happen
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.journal import taking
from proxmox_sdk.workflows.engine.results import JobProgress, JobResult, RunOptions
from proxmox_sdk.workflows.exec import file_writing
from proxmox_sdk.workflows.exec.agent_command import AsyncAgentCommand
from proxmox_sdk.workflows.exec.command_line import Command
from proxmox_sdk.workflows.exec.command_result import CommandResult, CommandTimeoutError
from proxmox_sdk.workflows.guests.tracker import AsyncTracker

# Seconds that an error is held back to remove the pieces.
_TIME_TO_TIDY = 10.0


class AsyncPiecewiseWrite:
    """Two steps, whatever the size: the pieces are stored, and then joined into the file.

    What tells one piece or one run from another is in the commands' input. So the requests of a
    step all look alike, and a plan that is made again is the same plan.
    """

    def __init__(self, tracker: AsyncTracker, path: str, data: bytes, mode: int | None) -> None:
        self._tracker = tracker
        self._path, self._data, self._mode = path, data, mode
        self._what = f"{path} in {tracker.info}"
        self._batch = secrets.token_hex(12)
        self._starts = range(0, len(data), file_writing.PIECE)

    async def describe(self, draft: AsyncDraft) -> None:
        summary = f"send {len(self._data)} bytes for {self._what}, in {len(self._starts)} pieces"
        await self._in_vm(self._piece(1)).describe(draft, summary)
        await self._in_vm(self._joining()).describe(draft)

    async def carry_out(self, draft: AsyncDraft, options: RunOptions) -> JobResult:
        sending, joining = draft.steps
        on_progress, size = options.get("on_progress"), len(self._data)
        with taking(sending):
            for number, sent in enumerate(self._starts, 1):
                said = f"sent {sent // 1024} of {size // 1024} KiB"
                progress = JobProgress(str(sending), 1, 2, message=said, percent=100 * sent / size)
                await async_primitives.notify(on_progress, progress)
                await self._send(number)
        await async_primitives.notify(on_progress, JobProgress(str(joining), 2, 2, percent=100))
        with taking(joining):
            warnings = file_writing.check_written(await self._join(), self._what)
        return JobResult(
            summary=draft.summary.did,
            changed=True,
            guest=draft.guest,
            steps=tuple(draft.steps),
            warnings=(*draft.warnings, *warnings),
        )

    async def _send(self, number: int) -> None:
        try:
            file_writing.check_stored(await self._in_vm(self._piece(number)).run(None), self._what)
        except ProxmoxError as error:
            left = await self._tidy(file_writing.piece_command(self._path, self._batch, 0, b""))
            if not may_yet_happen(error):
                error.advice = " ".join(filter(None, (error.advice, left)))
                raise
            # Whatever has become of the piece, the file has not been touched.
            raise (DeadlineError if isinstance(error, CommandTimeoutError) else TransferError)(
                f"cannot write {self._what}: piece {number} of {len(self._starts)} "
                f"was not seen to arrive: {error.message}",
                advice=left,
            ) from error

    async def _join(self) -> CommandResult:
        try:
            return await self._in_vm(self._joining()).run(None)
        except ProxmoxError as error:
            if not may_yet_happen(error):
                left = await self._tidy(file_writing.abandoning(self._joining(), self._batch))
                error.advice = " ".join(filter(None, (error.advice, left)))
            raise

    async def _tidy(self, command: Command) -> str:
        """Says what is left. The command is that of the step under way, which a gate lets out."""
        with suppress(ProxmoxError), deadline(_TIME_TO_TIDY):
            if (await self._in_vm(command).run(None)).returncode == file_writing.ABANDONED:
                return file_writing.AS_IT_WAS
        return (
            f"{file_writing.AS_IT_WAS} The guest removes any pieces that it has got "
            f"after {file_writing.MINUTES_KEPT} minutes."
        )

    def _piece(self, number: int) -> Command:
        start = self._starts[number - 1]
        piece = self._data[start : start + file_writing.PIECE]
        return file_writing.piece_command(self._path, self._batch, number, piece)

    def _joining(self) -> Command:
        return file_writing.write_command(self._path, self._data, self._mode, self._batch)

    def _in_vm(self, command: Command) -> AsyncAgentCommand:
        return AsyncAgentCommand(self._tracker, command, windows=False)
