"""The worked example in CONTRIBUTING, generated and then run on every surface."""

import json
import re
import shutil

import pytest

from tests.codegen.project_copy import ProjectCopy
from tests.reference import ROOT

pytestmark = pytest.mark.slow

FILES = dict(
    re.findall(r"```python\n# (\S+)\n(.*?)```", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.S)
)
SOURCE, TEST = FILES


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = ProjectCopy(tmp_path_factory.mktemp("project"))
    shutil.copytree(ROOT / "tests", project.root / "tests")
    for name, text in FILES.items():
        (project.root / name).write_text(text, "utf-8")
    project.codegen("generate")
    return project


def test_its_test_passes_with_both_clients(project):
    assert "2 passed" in project.run("-m", "pytest", "-q", TEST).stdout


def test_it_is_a_command(project):
    def proxmox(*words):
        return project.run("-m", "proxmox_sdk", "--demo", *words).stdout

    assert re.search(r"add-note +Add a line to a guest's notes", proxmox("--help"))
    assert "The line to add." in proxmox("add-note", "--help")
    assert "add-note" in proxmox("search", "leave a comment")
    assert "Would add a note to web" in proxmox("add-note", "web", "patched", "--dry-run")
    result = json.loads(proxmox("add-note", "web", "patched", "--json"))
    assert result["summary"].startswith("added a note to web")
    assert result["steps"][0]["arguments"]["description"].endswith("patched")


def test_it_is_a_job_in_mcp_within_the_access_level(project):
    def call(access, tool, arguments):
        flags = ("--demo", "--access", access, "--confirm", "never")
        done = project.run(
            "-m", "mcp_adapter", *flags, "call", tool, json.dumps(arguments), check=False
        )
        return json.loads(done.stdout)

    assert "add_note" in str(call("write", "proxmox-api-schema", {"query": "leave a comment"}))
    job = {"job": "add_note", "guest": "web", "arguments": {"text": "patched"}}
    assert call("write", "run_job", job)["summary"].startswith("added a note to web")
    assert "--access write" in call("read", "run_job", job)["problem"]


def test_it_has_a_reference_entry(project):
    script = "from codegen.manual.reference import jobs_page; print(jobs_page())"
    assert "### `guest.add_note`" in project.run("-c", script).stdout
