"""What a VM's guest agent can do, and its own calls for files."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError, ProxmoxError, TransferError
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.exec.file_writing import AGENT_MODE
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.preflight.foresight import lacks

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.api._async.qemu_agent import AsyncQemuAgentApi

# 60 KiB once in base64. Each call replaces the file, so a larger one cannot go in pieces.
_MOST_WRITTEN_PLAINLY = 45 * 1024
# The agent takes some 50 KiB a second, so this is minutes.
_MOST_WRITTEN = 8 * 2**20
_NOT_RUNNING = "guest agent is not running"
_START_THE_AGENT = (
    "Install and start qemu-guest-agent in the VM, or wait for it to boot. A VM whose agent option "
    "has just been set needs a stop and a start."
)


def agent_of(api: AsyncApi, guest: GuestInfo) -> AsyncQemuAgentApi:
    return api.nodes(guest.node).qemu(guest.vmid).agent


@contextmanager
def agent_advice() -> Iterator[None]:
    try:
        yield
    except ProxmoxError as error:
        if _NOT_RUNNING in error.message:
            error.advice = _START_THE_AGENT
        raise


def agent_bytes(text: str | None) -> bytes:
    """The server sends each byte as one character."""
    return (text or "").encode("latin-1", errors="backslashreplace")


async def refused_commands(draft: AsyncDraft, guest: GuestInfo) -> dict[str, str]:
    """Why the agent would refuse a command such as `guest-exec`, as far as it can be asked."""
    if draft.blockers:
        return {}
    try:
        info = (await agent_of(draft.api, guest).info.get()).result
    except ProxmoxError as error:
        if _NOT_RUNNING in error.message:
            why = f"the QEMU {_NOT_RUNNING} in {guest}. {_START_THE_AGENT}"
            draft.block("state", why.removesuffix("."))
        return {}
    commands = (info and info.supported_commands) or ()
    off = [each.name for each in commands if each.name and each.enabled is False]
    # A frozen agent turns off all but a handful. An admin's block list leaves this one alone.
    if "guest-get-time" in off and "guest-fsfreeze-thaw" not in off:
        return dict.fromkeys(off, f"the file systems of {guest} are frozen, as for a backup")
    return {name: f"the agent in {guest} is set up to refuse {name}" for name in off}


async def runs_windows(api: AsyncApi, guest: GuestInfo, ostype: str) -> bool:
    """The OS type is only what somebody picked from a list, so the agent's word comes first."""
    try:
        system = (await agent_of(api, guest).get_osinfo.get()).result
    except ProxmoxError as error:
        # Only for an agent or a token that will never say. A wrong guess costs a file its mode.
        if not (isinstance(error, UNREADABLE) or "agent refused" in error.message):
            raise
        system = None
    if system and (system.id or system.kernel_release):
        return system.id == "mswindows"
    return ostype.startswith("w")


async def lacking_for_commands(api: AsyncApi, guest: GuestInfo) -> str | None:
    """None too if the privileges cannot be read: the server then has the last word."""
    with suppress(ProxmoxError):
        if await lacks(api, f"/vms/{guest.vmid}", "VM.GuestAgent.Unrestricted", "VM.Monitor"):
            return "this user or token lacks VM.GuestAgent.Unrestricted (VM.Monitor on PVE 8)"
    return None


async def file_exists(api: AsyncApi, guest: GuestInfo, path: str) -> bool | None:
    """None if that cannot be told."""
    read = agent_of(api, guest).file_read
    try:
        try:
            await read.get(file=_ascii_path(path), count=1)
        except InvalidRequestError as error:
            if "count" not in error.errors:
                raise
            await read.get(file=path)  # Before qemu-server 9.1.5.
    except ProxmoxError as error:
        return False if _is_absent(error) else None
    return True


async def read_vm_file(api: AsyncApi, guest: GuestInfo, path: str) -> bytes:
    try:
        with agent_advice():
            reply = await agent_of(api, guest).file_read.get(file=_ascii_path(path))
    except NotFoundError as error:
        if _is_absent(error):
            error.advice = f"Check the path: {guest} has no such file."
        raise
    if reply.truncated:
        raise too_large_to_read(guest, path)
    return agent_bytes(reply.content)


def too_large_to_read(guest: GuestInfo, path: str) -> TransferError:
    return TransferError(
        f"{path} in {guest} is too large: reading stops at 16 MiB",
        advice="Read a part of it with a command such as `tail`.",
    )


def check_size(data: bytes) -> None:
    if len(data) > _MOST_WRITTEN:
        raise InvalidRequestError(
            f"a VM takes files of up to {_MOST_WRITTEN // 2**20} MiB, "
            f"and this one has {len(data)} bytes",
            advice="Nothing was written. Have the guest download a larger file.",
        )


def check_plain_size(draft: AsyncDraft, data: bytes, why: str) -> None:
    if len(data) > _MOST_WRITTEN_PLAINLY:
        draft.give_up(
            "unsupported",
            f"the limit is {_MOST_WRITTEN_PLAINLY // 1024} KiB, since {why}. "
            "Have the guest download a larger file",
        )


async def add_plain_write(draft: AsyncDraft, guest: GuestInfo, path: str, data: bytes) -> None:
    file, content = _ascii_path(path), base64.b64encode(data).decode()

    async def send(api: AsyncApi) -> None:
        with agent_advice():
            await agent_of(api, guest).file_write.post(file=file, content=content, encode=False)

    await draft.add(str(draft.summary), send)


async def judge_plain_write(
    draft: AsyncDraft, guest: GuestInfo, path: str, mode: int | None, why: str
) -> None:
    """Without commands no mode can be set, and a new file is open to every user of the guest."""
    if mode not in (None, AGENT_MODE):
        draft.block("unsupported", f"setting a mode takes a command, and {why}")
        return
    exists = await file_exists(draft.api, guest, path)
    if mode is None and not exists:
        state = "does not exist" if exists is False else "cannot be read, so it may not exist"
        draft.block(
            "unsupported",
            f"{path} {state}, and the agent would make it writable by every user of the guest. "
            f"A safer mode takes a command, and {why}. Give the mode 0666 to accept that",
        )
    elif mode is not None and exists is not False:
        draft.warnings.append(f"an existing {path} keeps its mode, since {why}")


def _is_absent(error: ProxmoxError) -> bool:
    said = error.message
    return said.startswith("Agent error") and said.endswith("No such file or directory")


def _ascii_path(path: str) -> str:
    if not path.isascii():
        raise InvalidRequestError(
            "Proxmox VE can pass only an ASCII path to the guest agent",
            advice="Use a command such as `cat` or `tee` for this file.",
        )
    return path
