import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace

import pytest

import mcp_adapter
from proxmox_sdk import cli
from proxmox_sdk.safety import AuditLog
from tests.safety.served import Served


@pytest.fixture
def served(monkeypatch, tmp_path, tmp_path_factory):
    served = Served()
    # Without bytecode, compiling takes most of each child's time.
    if sys.dont_write_bytecode:
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "xdg-cache"))
    monkeypatch.setenv("PROXMOX_URL", served.url)
    monkeypatch.setenv("PROXMOX_API_TOKEN", served.cluster.token)
    yield served
    served.close()


def _run(main, arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(each) for each in arguments])
    text, said = (each.buffer.getvalue().decode() for each in (out, err))
    data = json.loads(text) if text.startswith("{") else None
    return SimpleNamespace(status=status, out=text, err=said, data=data)


@pytest.fixture
def command(served):
    """Runs the command in this process, which is another than those that `served` starts."""
    return lambda *arguments: _run(cli.main, arguments)


@pytest.fixture
def tool(served):
    def call(name, arguments=None, *flags):
        flags = ["--access=full", "--confirm=never", *flags]
        return _run(mcp_adapter.main, [*flags, "call", name, json.dumps(arguments or {})])

    return call


@pytest.fixture
def audit():
    return lambda: list(AuditLog())
