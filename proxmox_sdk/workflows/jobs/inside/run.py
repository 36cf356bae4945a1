"""Plans that run a command or write a file inside a guest, be it a VM or a container."""

from __future__ import annotations

import re
from collections.abc import Sequence

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError, TransferError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows.engine.journal import taking
from proxmox_sdk.workflows.engine.plan import AsyncPlan, run_fresh
from proxmox_sdk.workflows.engine.results import Blocker, JobProgress, JobResult, RunOptions
from proxmox_sdk.workflows.errors import blocked
from proxmox_sdk.workflows.exec import agent_files
from proxmox_sdk.workflows.exec.agent_command import AsyncAgentCommand
from proxmox_sdk.workflows.exec.command_line import as_bytes, checked_command
from proxmox_sdk.workflows.exec.command_result import CommandResult
from proxmox_sdk.workflows.exec.container_command import AsyncContainerCommand
from proxmox_sdk.workflows.exec.file_writing import check_written, checked_mode, write_command
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.phrases import quoted


class AsyncInsidePlans(AsyncGuestPlans):
    async def run(
        self, command: str | Sequence[str], *, stdin: str | bytes | None = None
    ) -> AsyncPlan[CommandResult]:
        wanted, tracker = checked_command(command, stdin), self._tracker
        ready: AsyncAgentCommand | AsyncContainerCommand

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            nonlocal ready
            draft.blockers += _blockers(state)
            if state.info.kind == "vm":
                windows = (state.config.ostype or "").startswith("w")
                ready = AsyncAgentCommand(tracker, wanted, windows=windows)
                refused = await agent_files.refused_commands(draft, state.info)
                if why := _why_no_commands(refused):
                    draft.block("unsupported", why)
                if why := await agent_files.lacking_for_commands(draft.api, state.info):
                    draft.block("privilege", why)
            else:
                ready = AsyncContainerCommand(tracker, wanted)
            await ready.describe(draft)

        async def carry_out(draft: AsyncDraft, options: RunOptions) -> CommandResult:
            await _announce(draft, options)
            with taking(draft.steps[0]):
                return await ready.run(options.get("timeout"))

        return await self._plan_for(carry_out, f"run {wanted} in", fill)

    async def write_file(
        self, path: str, content: str | bytes, *, mode: int | str | None = None
    ) -> AsyncPlan[JobResult]:
        data, bits, tracker = as_bytes(content, "content"), checked_mode(mode), self._tracker
        _check_path(path)
        with_mode = "" if bits is None else f" with mode {bits:04o}"
        what = f"{len(data)} bytes to {path}{with_mode} in"
        script: AsyncAgentCommand | AsyncContainerCommand | None

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            nonlocal script
            draft.blockers += _blockers(state)
            command = write_command(path, data, bits)
            if state.info.kind == "container":
                _check_posix(draft, path)
                script = AsyncContainerCommand(tracker, command)
            else:
                agent_files.check_size(data)
                is_plain = await _needs_plain_write(draft, state, path, bits)
                script = None if is_plain else AsyncAgentCommand(tracker, command, windows=False)
            if script:
                await script.describe(draft)
            else:
                await agent_files.add_plain_write(draft, state.info, path, data)

        async def carry_out(draft: AsyncDraft, options: RunOptions) -> JobResult:
            guest = tracker.info
            await _announce(draft, options)
            with taking(draft.steps[0]):
                if script:
                    check_written(await script.run(options.get("timeout")), f"{path} in {guest}")
                else:
                    await draft.actions[0].send(draft.api)
            summary = f"wrote {what} {guest} on {guest.node}"
            return JobResult(summary, True, guest, (*draft.steps,), warnings=(*draft.warnings,))

        return await self._plan_for(carry_out, f"write {what}", fill)


async def _needs_plain_write(
    draft: AsyncDraft, state: GuestState, path: str, mode: int | None
) -> bool:
    """Whether the agent's own call has to do, in place of the script. Notes what stops either."""
    api, guest = draft.api, state.info
    refused = await agent_files.refused_commands(draft, guest)
    if draft.blockers:
        return False
    why = None
    if await agent_files.runs_windows(api, guest, state.config.ostype or ""):
        if mode is not None:
            draft.block("unsupported", f"{guest} runs Windows, where a file has no mode")
    else:
        _check_posix(draft, path)
        why = _why_no_commands(refused) or await agent_files.lacking_for_commands(api, guest)
        if not why:
            return False
    if refusal := refused.get("guest-file-open") or refused.get("guest-file-write"):
        draft.block("unsupported", refusal)
    elif why:
        await agent_files.judge_plain_write(draft, guest, path, mode, why)
    return True


def _why_no_commands(refused: dict[str, str]) -> str | None:
    return refused.get("guest-exec") or refused.get("guest-exec-status")


def _check_posix(draft: AsyncDraft, path: str) -> None:
    if not path.startswith("/"):
        draft.block("unsupported", f"{path} is a path for Windows, which {draft.guest} is not")


async def read_file(tracker: AsyncTracker, path: str) -> bytes:
    _check_path(path)
    if tracker.info.kind == "vm":
        state = await tracker.look()
        if blockers := _blockers(state):
            raise blocked(f"read {path} in {state.info}", blockers)
        return await agent_files.read_vm_file(tracker.api, state.info, path)
    # A named pipe or a device would never end.
    options = RunOptions(timeout=tracker.api._session.settings.timeout)
    result = await run_fresh(await AsyncInsidePlans(tracker).run(["cat", path]), options)
    if result.returncode:
        kind = NotFoundError if "No such file" in result.stderr else TransferError
        why = quoted(result.stderr) or f"exit code {result.returncode}"
        raise kind(f"cannot read {path} in {tracker.info}: {why}")
    if result.stdout_truncated:
        raise agent_files.too_large_to_read(tracker.info, path)
    return result.stdout_bytes


def _blockers(state: GuestState) -> list[Blocker]:
    guest = state.info
    if guest.template:
        return [Blocker("template", f"{guest} is a template")]
    if guest.status != "running":
        return [Blocker("state", f"{guest} is {guest.status}")]
    if guest.kind == "vm" and getattr(state.config, "agent", None) is None:
        advice = "set agent=1, install qemu-guest-agent in it, then stop and start it"
        return [Blocker("unsupported", f"{guest} has no guest agent: {advice}")]
    return []


async def _announce(draft: AsyncDraft, options: RunOptions) -> None:
    await async_primitives.notify(options.get("on_progress"), JobProgress(draft.summary, 1, 1))


def _check_path(path: str) -> None:
    if not (
        isinstance(path, str) and re.match(r"[/\\]|[A-Za-z]:[/\\]", path) and path.isprintable()
    ):
        raise InvalidRequestError(f"a path in a guest is absolute and printable text, not {path!r}")
