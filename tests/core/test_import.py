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


STATE = """
import asyncio, atexit, gc, logging, os, signal, socket, sys, threading, warnings

def state():
    loggers = [logging.root, *map(logging.getLogger, ["httpx", "httpcore.http11", "proxmox_sdk"])]
    return {
        "logging": [(each.level, each.handlers[:], each.filters[:]) for each in loggers],
        "warnings": warnings.filters[:],
        "signals": [signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)],
        "collector": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "hooks": (sys.excepthook, threading.excepthook, sys.meta_path[:], sys.path[:]),
        "threads": threading.active_count(),
        "environment": dict(os.environ),
        "sockets": socket.getdefaulttimeout(),
        "blocked modules": [name for name, module in sys.modules.items() if module is None],
    }

before = state()
from proxmox_sdk import *
print([name for name, value in state().items() if value != before[name]])
"""


def test_importing_every_name_changes_nothing_in_the_process():
    assert run(STATE) == "[]"


def test_httpx_has_the_same_names_whoever_imports_it_first():
    look = "import httpx; print(dir(httpx), httpx._main.__name__, type(httpx.main))"
    assert run(f"from proxmox_sdk import Proxmox; {look}") == run(look)
