"""Writes a file in a guest."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.results import JobResult, RunOptions
from proxmox_sdk.workflows.engine.runner import sole_step
from proxmox_sdk.workflows.exec import agent_files
from proxmox_sdk.workflows.exec.agent_command import AsyncAgentCommand
from proxmox_sdk.workflows.exec.command_line import as_bytes
from proxmox_sdk.workflows.exec.container_command import AsyncContainerCommand
from proxmox_sdk.workflows.exec.file_writing import (
    PIECE,
    check_written,
    checked_mode,
    write_command,
)
from proxmox_sdk.workflows.exec.piecewise_write import AsyncPiecewiseWrite
from proxmox_sdk.workflows.exec.readiness import check_path, unreadiness, why_no_commands
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.jobs.parameters import (
    GuestPath,
)
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Inside a guest",
    operations=["qemu_agent_file_write_post", "qemu_agent_exec_post"],
    replaces=["qemu_agent_file_write_post"],
    privileges="VM.GuestAgent.Unrestricted (VM.Monitor on PVE 8), or SSH to a container's node",
    risk="exec",
    synonyms="upload a file into a guest, push, copy in, save text",
)
async def write_file(
    draft: AsyncGuestDraft,
    path: GuestPath,
    content: Annotated[str | bytes, Help("What it is to hold.", holds="content")],
    *,
    mode: Annotated[
        int | str | None, Help("Such as 600. Default: the file's own, or 644 for a new one.")
    ] = None,
) -> AsyncCarryOut[JobResult]:
    """Create or replace a file in a running guest.

    A VM takes 8 MiB, Windows 45 KiB. An existing file keeps its owner. In Python, `mode` is
    `0o600` or `"600"`.
    """
    data, bits, tracker = as_bytes(content, "content"), checked_mode(mode), draft.subject
    check_path(path)
    with_mode = "" if bits is None else f" with mode {bits:04o}"
    state = await draft.look(Deed("write", "wrote") + f" {len(data)} bytes to {path}{with_mode} in")
    script: AsyncAgentCommand | AsyncContainerCommand | None
    draft.blockers += unreadiness(state)
    draft.cannot_undo("what the file held before is not kept")
    if state.info.kind == "container":
        _check_posix(draft, path)
        script = AsyncContainerCommand(tracker, write_command(path, data, bits))
    else:
        agent_files.check_size(data)
        if await _needs_plain_write(draft, state, path, data, bits):
            script = None
        elif len(data) <= PIECE:
            script = AsyncAgentCommand(tracker, write_command(path, data, bits), windows=False)
        else:
            in_pieces = AsyncPiecewiseWrite(tracker, path, data, bits)
            await in_pieces.describe(draft)
            return in_pieces.carry_out
    if script:
        await script.describe(draft)
    else:
        await agent_files.add_plain_write(draft, state.info, path, data)

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> JobResult:
        warnings: tuple[str, ...] = ()
        async with sole_step(draft, options) as result:
            if script:
                done = await script.run(options.get("timeout"))
                warnings = check_written(done, f"{path} in {state.info}")
            else:
                await draft.actions[0].send(draft.api)
        return replace(result, warnings=result.warnings + warnings)

    return carry_out


async def _needs_plain_write(
    draft: AsyncDraft, state: GuestState, path: str, data: bytes, mode: int | None
) -> bool:
    """Whether the agent's own call has to do, in place of the script. Notes what stops either."""
    api, guest = draft.api, state.info
    refused = await agent_files.refused_commands(draft, guest)
    if draft.blockers:
        return False
    why = None
    if await agent_files.runs_windows(api, guest, state.config.ostype or ""):
        agent_files.check_plain_size(draft, data, f"{guest} runs Windows")
        if mode is not None:
            draft.block("unsupported", f"{guest} runs Windows, where a file has no mode")
    else:
        _check_posix(draft, path)
        why = why_no_commands(refused) or await agent_files.lacking_for_commands(api, guest)
        if not why:
            return False
        agent_files.check_plain_size(draft, data, f"more takes commands, and {why}")
    if refusal := refused.get("guest-file-open") or refused.get("guest-file-write"):
        draft.block("unsupported", refusal)
    elif why:
        await agent_files.judge_plain_write(draft, guest, path, mode, why)
    return True


def _check_posix(draft: AsyncDraft, path: str) -> None:
    if not path.startswith("/"):
        draft.block("unsupported", f"{path} is a path for Windows, which {draft.guest} is not")
