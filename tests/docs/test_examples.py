"""The Python blocks of each page run top to bottom on a demo cluster, as do some shell blocks."""

import ast
import inspect
import re
import shlex

import pytest

import mcp_adapter
import proxmox_sdk
from proxmox_sdk import cli, testing
from proxmox_sdk.testing import DemoCluster
from tests.docs.recipe import commands_of
from tests.reference import ROOT


def blocks(page):
    found = re.findall(
        r"(<!-- not run: [^\n]+\n)?```python\n(.*?)```", page.read_text("utf-8"), re.S
    )
    return [code for skipped, code in found if not skipped]


PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if blocks(page)]


@pytest.fixture
def cluster(monkeypatch):
    """Whatever host an example names, its client reaches this cluster."""
    cluster = DemoCluster(task_seconds=0)
    for client in (proxmox_sdk.AsyncProxmox, proxmox_sdk.Proxmox):

        def on_demo(self, address=None, *, connect=client.__init__, **options):
            if "transport" not in options:
                address, options = cluster.url, {"token": cluster.token, "transport": cluster}
            connect(self, address, **options)

        monkeypatch.setattr(client, "__init__", on_demo)
    return cluster


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
async def test_the_examples_run_and_reach_the_cluster_or_print(
    page, cluster, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    namespace = {"pve": proxmox_sdk.AsyncProxmox.demo(cluster)}
    for code in blocks(page):
        result = eval(compile(code, page.name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), namespace)
        if inspect.iscoroutine(result):
            await result
    assert cluster.requests or capsys.readouterr().out or "cluster" in namespace


@pytest.mark.parametrize("name", ["command.md", "mcp.md", "search.md"])
def test_the_commands_run(name, proxmox_cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(testing, "DemoCluster", lambda: proxmox_cluster)
    (tmp_path / "motd").write_text("hello")
    mains = {"proxmox": cli.main, "proxmox-mcp": mcp_adapter.main}
    awaits_confirmation = 3
    lines = [line for line in commands_of(ROOT / "docs" / name) if line.startswith("proxmox")]
    assert lines
    for line in lines:
        program, *words = shlex.split(line.partition(" > ")[0], comments=True)
        options = ["--demo", "--yes"] if program == "proxmox" else []
        expected = awaits_confirmation if "run_job" in words else 0
        assert mains[program]([*options, *words]) == expected, line


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 .*pytest.*$", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci/run").read_text().splitlines()
