"""httpx's command line costs nothing until somebody uses it, and still works then."""

import subprocess
import sys

import pytest

from tests.reference import ROOT


def run(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("client", ["AsyncProxmox", "Proxmox"])
def test_a_client_loads_httpx_without_its_command_line(client):
    names = {"httpx", "httpx._main", "click", "rich"}
    code = f"import sys; from proxmox_sdk import {client}; print(*{names} & set(sys.modules))"
    assert run(code) == "httpx"


@pytest.mark.parametrize("statement", ["from httpx._main import main", "from httpx import main"])
def test_httpxs_command_line_still_works_afterwards(statement):
    code = f"from proxmox_sdk import Proxmox; {statement}; main(['--help'])"
    assert "Usage: httpx" in run(code)
