import re
import subprocess
import sys
from pathlib import Path

import pytest

from proxmox_sdk import AsyncProxmox, Proxmox
from tests.reference import ROOT
from tests.types import accepted

HERE = Path(__file__).parent
FILES = [str(HERE / "accepted.py"), str(HERE / "rejected.py")]
CHECKERS = {
    "mypy": ["mypy", "--strict", "--follow-imports=silent"],
    "pyright": ["pyright", "--pythonpath", sys.executable],
}


@pytest.mark.slow
@pytest.mark.parametrize("checker", CHECKERS)
def test_accepts_ordinary_code_and_rejects_exactly_the_mistakes(checker):
    command = [sys.executable, "-m", *CHECKERS[checker], *FILES]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    found = set(re.findall(r"(\w+)\.py:(\d+)\S* (?:- )?error", done.stdout))
    lines = enumerate((HERE / "rejected.py").read_text().splitlines(), 1)
    marked = {("rejected", str(number)) for number, line in lines if "# rejected" in line}
    assert found == marked, done.stdout + done.stderr


async def test_the_designs_examples_run_on_the_demo():
    pve = AsyncProxmox.demo()
    await accepted.design(
        pve,
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleKeyOnly00000000000000000000000000000 admin",
    )
    assert (await pve.guest("db")).status == "running"


def test_the_report_runs_on_the_demo():
    lines = accepted.report(Proxmox.demo())
    assert "WEB" in lines
    assert not [line for line in lines if "None" in line]


def test_the_blocking_examples_run_on_the_demo(tmp_path):
    (iso := tmp_path / "tiny.iso").write_bytes(b"iso")
    pve = Proxmox.demo()
    accepted.blocking(pve, iso)
    assert pve.nodes("pve1").qemu(100).config.get().net[2].link_down is True
