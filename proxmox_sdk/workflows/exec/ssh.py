"""Runs `pct exec` on a node. Only a command in a container loads this, and asyncssh with it."""

import asyncio
import math
import os
import re
import warnings
from codecs import BOM_UTF8
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from proxmox_sdk.core import errors
from proxmox_sdk.core.config.options import SshSettings
from proxmox_sdk.core.deadlines import GRACE, Deadline, current_deadline
from proxmox_sdk.workflows.exec.command_result import (
    CHECK_FIRST,
    MOST_OUTPUT,
    CommandResult,
    CommandTimeoutError,
)
from proxmox_sdk.workflows.exec.pct import PctExec

with warnings.catch_warnings():
    # Importing asyncssh touches ciphers that `cryptography` warns about, used or not.
    warnings.filterwarnings("ignore", module=r"asyncssh\.")
    import asyncssh

_KEEPALIVE_SECONDS = 15
# On Windows, Ctrl-C does not end a wait that has no limit.
_WAKE_SECONDS = 0.2


class AsyncSsh:
    """Each command has a connection of its own, so threads, loops and forks share nothing."""

    @staticmethod
    async def run(job: PctExec, connect_timeout: float) -> CommandResult:
        """The deadline is for all of it: connecting, the login and the command."""
        limit = current_deadline() or Deadline(None)
        connection = await _connect(job, min(connect_timeout, limit.until_cutoff))
        try:
            if not limit.allows_write:
                raise errors.DeadlineError(
                    f"the time ran out during the SSH login to {job.guest.node}",
                    advice="Nothing was run.",
                )
            # However little time is left, the command gets enough of it to start.
            seconds = min(max(limit.left, GRACE), limit.until_cutoff)
            result = await _execute(connection, job, None if seconds == math.inf else seconds)
        except BaseException:
            connection.abort()  # A polite end would wait behind input that the node is not taking.
            raise
        connection.close()
        if failure := job.own_failure(result):
            raise failure
        return result


class Ssh:
    @staticmethod
    def run(job: PctExec, connect_timeout: float) -> CommandResult:
        # On a loop in another thread, as this thread may be running one. That thread is not
        # joined: closing its loop waits for a name lookup, however long that hangs.
        loop = asyncio.new_event_loop()
        work = asyncio.run_coroutine_threadsafe(AsyncSsh.run(job, connect_timeout), loop)
        try:
            Thread(target=_serve, args=(loop, work), name="proxmox-ssh", daemon=True).start()
            while not wait([work], _WAKE_SECONDS).done:
                pass
            return work.result()
        finally:
            work.cancel()


def _serve(loop: asyncio.AbstractEventLoop, work: Future[CommandResult]) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(_until_done(work))


async def _until_done(work: Future[CommandResult]) -> None:
    with suppress(Exception, asyncio.CancelledError):  # The caller's thread raises it.
        await asyncio.wrap_future(work)


class _Output(asyncssh.SSHClientSession[bytes]):
    """Keeps the start of each stream, and one byte more to show that it went on."""

    def __init__(self) -> None:
        self.stdout, self.stderr = bytearray(), bytearray()
        self.is_whole = False

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        kept = self.stdout if datatype is None else self.stderr
        kept.extend(data[: MOST_OUTPUT + 1 - len(kept)])

    def eof_received(self) -> bool:
        self.is_whole = True
        return True  # A command can close its output and still be reading its input.

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_whole |= exc is None


async def _execute(
    connection: asyncssh.SSHClientConnection, job: PctExec, timeout: float | None
) -> CommandResult:
    output, where = _Output(), f"{job.guest} on {job.guest.node}"
    returncode = None
    try:
        async with asyncio.timeout(timeout) as limit:
            channel, _ = await connection.create_session(
                lambda: output, job.line, encoding=None, request_pty=False, env={}, send_env=[]
            )
            try:
                channel.write(job.command.stdin)
                channel.write_eof()
            except BrokenPipeError:
                pass  # It has ended already, without reading.
            await channel.wait_closed()
        # sshd sends the exit status as soon as it has it, ahead of the rest of the output.
        returncode = channel.get_returncode() if output.is_whole else None
    except (asyncssh.Error, OSError):
        # Whether the node had taken the command by then cannot be told.
        if limit.expired():
            raise CommandTimeoutError(
                f"the wait is over, and the command in {where} may still be running",
                stdout=output.stdout.decode(errors="replace"),
                stderr=output.stderr.decode(errors="replace"),
                advice=CHECK_FIRST,
            ) from None
    if returncode is None:
        raise errors.OutcomeUnknownError(
            f"the SSH session broke off, so the outcome of the command in {where} is unknown",
            advice=CHECK_FIRST,
        )
    return CommandResult(
        job.command.args,
        returncode,
        bytes(output.stdout[:MOST_OUTPUT]),
        bytes(output.stderr[:MOST_OUTPUT]),
        len(output.stdout) > MOST_OUTPUT,
        len(output.stderr) > MOST_OUTPUT,
    )


async def _connect(job: PctExec, timeout: float) -> asyncssh.SSHClientConnection:
    ssh, node = job.ssh, f"{job.guest.node} ({job.host}, port {job.port})"
    try:
        # Not asyncssh's own limit, which takes 0 for none and leaves out reading its files.
        async with asyncio.timeout(timeout):
            known_hosts = await asyncio.to_thread(_known_hosts, ssh)
            keys = await asyncio.to_thread(_keys, ssh)
            own_keys: dict[str, Any] = {"client_keys": keys, "agent_path": None} if keys else {}
            return await asyncssh.connect(
                job.host,
                job.port,
                username=ssh.user,
                # Always given, so that no ssh_config can turn the check off.
                known_hosts=known_hosts,
                preferred_auth="publickey",
                agent_forwarding=False,
                x11_forwarding=False,
                keepalive_interval=_KEEPALIVE_SECONDS,
                **own_keys,
            )
    except errors.SettingsError:
        raise
    except asyncssh.HostKeyNotVerifiable:
        raise errors.CertificateError(
            f"the SSH host key of {node} is unknown or has changed, so nothing was run",
            advice=f"Connect once with `ssh -p {job.port} {ssh.user}@{job.host}`, and compare the "
            "fingerprint with `ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub` on the node. "
            f"The key has to be in {ssh.known_hosts or '~/.ssh/known_hosts'}.",
        ) from None
    except asyncssh.PermissionDenied:
        raise errors.AuthenticationError(
            f"{node} refused the SSH login of {ssh.user}, so nothing was run",
            advice="Name a key that the node accepts in PROXMOX_SSH_KEY_PATH or SshSettings.",
        ) from None
    except (asyncssh.Error, OSError) as error:
        raise errors.ConnectionFailedError(
            f"cannot reach {node} over SSH: {str(error) or 'timed out'}",
            advice="Nothing was run. If the node has another address from here, name it in "
            "PROXMOX_SSH_ADDRESSES or SshSettings.",
        ) from None
    except ValueError as error:
        raise errors.SettingsError(f"the SSH settings cannot be used: {error}") from None


def _known_hosts(ssh: SshSettings) -> asyncssh.SSHKnownHosts:
    path = Path(os.path.expanduser(ssh.known_hosts or "~/.ssh/known_hosts"))
    try:
        is_new_user = not (ssh.known_hosts or path.exists())
        data = b"" if is_new_user else path.read_bytes()
    except (OSError, ValueError) as error:
        raise errors.SettingsError(f"cannot read the SSH host keys in {path}: {error}") from None
    known = asyncssh.SSHKnownHosts()
    for line in data.removeprefix(BOM_UTF8).splitlines():
        # As ssh does, this passes over a comment in any encoding and a line that it cannot read.
        fields = line.split()
        entry = b" ".join(fields[: 4 if line.lstrip().startswith(b"@") else 3])
        with suppress(ValueError):
            known.load(re.sub(rb"[^ -~]", b"_", entry).decode())
    return known


def _keys(ssh: SshSettings) -> list[asyncssh.SSHKeyPair]:
    if not ssh.key_path:
        return []
    try:
        return list(asyncssh.load_keypairs([os.path.expanduser(ssh.key_path)]))
    except (OSError, ValueError) as error:
        # Without the path, as people paste the key itself in its place.
        why = error.strerror if isinstance(error, OSError) else error
        raise errors.SettingsError(
            f"cannot read the SSH key that PROXMOX_SSH_KEY_PATH or key_path names: {why}",
            advice="It has to be a private key's file. For one with a passphrase, add it to "
            "ssh-agent and name none.",
        ) from None
