"""Reads a file in a guest."""

from __future__ import annotations

from proxmox_sdk.core.errors import NotFoundError, TransferError
from proxmox_sdk.workflows.engine.plan import run_job
from proxmox_sdk.workflows.engine.reading_declaration import guest_reading
from proxmox_sdk.workflows.engine.results import RunOptions
from proxmox_sdk.workflows.exec import agent_files
from proxmox_sdk.workflows.exec.command_result import CommandResult
from proxmox_sdk.workflows.exec.readiness import check_path, unreadiness
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import blocked
from proxmox_sdk.workflows.jobs.inside.run_command import run
from proxmox_sdk.workflows.jobs.parameters import (
    GuestPath,
)
from proxmox_sdk.workflows.phrases import quoted


@guest_reading(
    section="Inside a guest",
    operations=["qemu_agent_file_read_get"],
    privileges="VM.GuestAgent.FileRead (VM.Monitor on PVE 8), or SSH to a container's node",
    risk="sensitive",
    synonyms="cat, pull, download a file from a guest",
)
async def read_file(tracker: AsyncTracker, path: GuestPath) -> bytes:
    """Read a file in a running guest, of up to 16 MiB."""
    check_path(path)
    if tracker.info.kind == "vm":
        state = await tracker.look()
        if blockers := unreadiness(state):
            raise blocked(f"read {path} in {state.info}", blockers)
        return await agent_files.read_vm_file(tracker.api, state.info, path)
    # A named pipe or a device would never end.
    options = RunOptions(timeout=tracker.api._session.settings.timeout)
    result: CommandResult = await run_job(
        lambda: run.as_a_read().plan(tracker, ["cat", path]), options
    )
    if result.returncode:
        kind = NotFoundError if "No such file" in result.stderr else TransferError
        why = quoted(result.stderr) or f"exit code {result.returncode}"
        raise kind(f"cannot read {path} in {tracker.info}: {why}")
    if result.stdout_truncated:
        raise agent_files.too_large_to_read(tracker.info, path)
    return result.stdout_bytes
