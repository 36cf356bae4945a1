"""An SSH server on loopback that hands each command to a real shell, with a stand-in `pct`."""

import asyncio
import os
import signal
from contextlib import ExitStack, suppress
from subprocess import PIPE

import asyncssh
from anyio.from_thread import start_blocking_portal

# The "container" is a folder, so what a command leaves behind shows where it ran.
PCT = """#!/bin/sh
printf '%s\\0' "$@" > "$BASE/pct-argv"
[ "$1" = exec ] || exit 64
shift 2
clear=
if [ "$1 $2" = "--keep-env 0" ]; then clear=-i; shift 2; fi
[ "$1" = -- ] || exit 64
shift
cd "$BASE/container" && exec env $clear PATH=/usr/bin:/bin "$@"
"""


class SshNode:
    def __init__(self, base):
        self.base = base
        self.home, self.container, self._bin = (
            base / name for name in ("node", "container", "bin")
        )
        self.key_path, self.known_hosts = base / "id", base / "known_hosts"
        self.shell = "/bin/sh"
        self.lines = []
        self.drop_connection = self.drop_after_status = False
        self._processes = []
        self._stack = ExitStack()

    def __enter__(self):
        for folder in (self.home, self.container, self._bin):
            folder.mkdir()
        self.install("pct", PCT)
        self._portal = self._stack.enter_context(start_blocking_portal())
        self._portal.call(self._listen)
        return self

    def __exit__(self, *exception):
        self._portal.call(self._stop)
        self._stack.close()

    def install(self, name, script):
        (self._bin / name).write_text(script)
        (self._bin / name).chmod(0o755)

    def fail_with(self, said, code, program="pct"):
        (self.base / "said").write_text(said)
        self.install(program, f'#!/bin/sh\ncat "$BASE/said" >&2\nexit {code}\n')

    @property
    def pct_argv(self):
        return (self.base / "pct-argv").read_bytes().decode().split("\0")[:-1]

    async def _listen(self):
        host_key, key = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
        key.write_private_key(self.key_path)
        self._server = await asyncssh.listen(
            "127.0.0.1",
            0,
            server_host_keys=[host_key],
            authorized_client_keys=asyncssh.import_authorized_keys(
                key.export_public_key().decode()
            ),
            process_factory=self._serve,
            encoding=None,
            config=None,
        )
        self.port = self._server.get_port()
        self.trust(host_key)

    def trust(self, key):
        self.known_hosts.write_text(f"[127.0.0.1]:{self.port} {key.export_public_key().decode()}")

    async def _serve(self, session):
        self.lines.append(session.command)
        if self.drop_connection:
            session.channel.get_connection().abort()
            return
        if self.drop_after_status:
            session.stdout.write(b"the first half")
            session.channel._send_request(b"exit-status", bytes(4))
            await asyncio.sleep(0.05)
            session.channel.get_connection().abort()
            return
        environ = {"PATH": f"{self._bin}:/usr/bin:/bin", "BASE": self.base, "HOME": self.base}
        process = await asyncio.create_subprocess_exec(
            *(self.shell, "-c", session.command),
            **dict.fromkeys(("stdin", "stdout", "stderr"), PIPE),
            cwd=self.home,
            env=environ | {"NODE_SECRET": "of the node"},
            start_new_session=True,
        )
        self._processes.append(process)
        feeding = asyncio.create_task(self._feed(session.stdin, process.stdin))
        await asyncio.gather(
            _copy(process.stdout, session.stdout), _copy(process.stderr, session.stderr)
        )
        code = await process.wait()
        feeding.cancel()
        if code < 0:
            session.exit_with_signal(signal.Signals(-code).name[3:])
        else:
            session.exit(code)

    async def _feed(self, source, sink):
        await _copy(source, sink)
        sink.close()

    async def _stop(self):
        self._server.close()
        for process in self._processes:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.stdin.close()
            await process.wait()


async def _copy(source, sink):
    with suppress(OSError, asyncssh.Error):
        while data := await source.read(2**18):
            sink.write(data)
            await sink.drain()
