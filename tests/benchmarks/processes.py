"""Starts the measured programs, all in the same small environment, and talks to them."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

PROGRAMS = Path(__file__).with_name("programs")


class FailedRunError(Exception):
    """A program failed or got a wrong result, so its figure would mean nothing."""


class Process:
    """A program that reads and writes lines. Once it has ended, `cpu` is all that it used."""

    def __init__(self, command, server, variables=None):
        self._command = command
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        home = server.ca_file.parent
        # A client that also loads the system's CAs then loads only this one, like the others.
        trust = dict.fromkeys(("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"), str(server.ca_file))
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            cwd=home,
            env={"PATH": os.defpath, "HOME": str(home), **trust, **(variables or {})},
        )

    def write(self, line):
        self._process.stdin.write(line.encode() + b"\n")
        self._process.stdin.flush()

    def read(self):
        """The next line, as JSON."""
        line = self._process.stdout.readline()
        try:
            return json.loads(line)
        except ValueError:
            raise self.failure(f"printed {line!r} in place of an answer") from None

    def rest(self):
        """All that it prints from here on."""
        return self._process.stdout.read().decode()

    def resident_bytes(self):
        pages = Path(f"/proc/{self._process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")

    def sockets(self):
        descriptors = Path(f"/proc/{self._process.pid}/fd").iterdir()
        return sum(each.is_socket() for each in descriptors)

    def failure(self, what):
        self._errors.seek(0)
        command = " ".join(map(str, self._command))
        return FailedRunError(f"{command} {what}\n{self._errors.read().decode()[-3000:]}")

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind:
            self._process.kill()
        with self._process, self._errors:
            self._process.stdin.close()
            if kind is None:
                _, status, usage = os.wait4(self._process.pid, 0)
                self.cpu = usage.ru_utime + usage.ru_stime
                if status:
                    raise self.failure(f"ended with status {os.waitstatus_to_exitcode(status)}")


class Worker(Process):
    """One of `programs/clients`, which does the work that it is asked for and checks the result."""

    def __init__(self, environment, client, server, guests):
        command = [environment.python, PROGRAMS / "worker.py", client]
        super().__init__([*command, str(server.port), server.token(guests), server.ca_file], server)

    def ask(self, work, *numbers):
        self.begin(work, *numbers)
        return self.result()

    def begin(self, work, *numbers):
        self.write(" ".join([work, *map(str, numbers)]))

    def result(self):
        """Seconds of `cpu` and `wall` time, and bytes `resident` before and at the `peak`."""
        return dict(zip(("cpu", "wall", "resident", "peak"), self.read(), strict=True))


class McpServer(Process):
    """An MCP server on standard input and output."""

    def request(self, method, params):
        self.write(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
        while "id" not in (message := self.read()):
            pass
        if "error" in message or message["result"].get("isError"):
            raise self.failure(f"answered {method} with {message}")
        return message["result"]

    def tools(self):
        """Shake hands, and list the tools."""
        client = {"name": "benchmark", "version": "1"}
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
        self.request("initialize", hello)
        self.write(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}))
        page = self.request("tools/list", {})
        tools = page["tools"]
        while cursor := page.get("nextCursor"):
            page = self.request("tools/list", {"cursor": cursor})
            tools += page["tools"]
        return tools
