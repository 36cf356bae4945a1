import io
import json
import sys
from dataclasses import dataclass

import pytest

from proxmox_sdk import settings, testing
from proxmox_sdk.cli import main


@dataclass
class Run:
    status: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def data(self):
        assert self.status == 0, self.err
        return json.loads(self.raw)


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "xdg-cache"))
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cluster(proxmox_cluster, monkeypatch):
    """The cluster behind --demo, which here lasts from one command to the next."""
    monkeypatch.setattr(testing, "DemoCluster", lambda: proxmox_cluster)
    return proxmox_cluster


@pytest.fixture
def writes(cluster):
    return lambda: [each for each in cluster.requests if each.method != "GET"]


@pytest.fixture
def command(capsysbinary, monkeypatch):
    """Runs the command. `typed` is what a user types at a terminal, `stdin` what is piped in."""

    def run(*arguments, stdin=b"", typed=None, screen=None):
        with monkeypatch.context() as patch:
            data = stdin if typed is None else typed.encode()
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
            terminals = [] if typed is None else [sys.stdin, sys.stderr]
            for stream in [*terminals, *([sys.stdout] if screen else [])]:
                patch.setattr(stream, "isatty", lambda: True, raising=False)
            patch.setenv("TERM", "unknown")
            patch.setenv("COLUMNS", str(screen or 200))
            patch.setenv("LINES", "50")
            status = main([str(each) for each in arguments])
        out, err = capsysbinary.readouterr()
        return Run(status, out, err.decode())

    return run


@pytest.fixture
def demo(command, cluster):
    return lambda *arguments, **how: command("--demo", *arguments, **how)


@pytest.fixture
def settings_file():
    def write(content):
        path = settings.file_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        path.chmod(0o600)
        return path

    return write
