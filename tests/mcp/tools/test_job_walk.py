"""Every job, at every access level, by its own tool and by run_job: what reaches the cluster."""

import os
import shlex
import subprocess
from collections import Counter

import pytest

from proxmox_sdk import Proxmox, catalog
from tests.faults.samples import SAMPLES
from tests.mcp.bench import Bench
from tests.workflows.jobs import DNS, WEB, small_cluster, writes

ALLOWED = {"read": {"read"}, "write": {"read", "write"}, "full": set(catalog.RISKS)}
VM, CONTAINER = "proxmox-execute-vm-command", "proxmox-execute-container-command"
READINGS = [job for job in catalog.jobs() if not job.changes]

pytestmark = pytest.mark.usefixtures("short_pauses")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


def job_of(sample):
    return catalog.job(f"guest.{sample.job}" if sample.guest else sample.job)


def tool_of(sample):
    if sample.job == "run":
        return VM if sample.guest == "web" else CONTAINER
    return job_of(sample).tool


def by_run_job(sample, arguments):
    return "run_job", {"job": sample.job, "guest": sample.guest, "arguments": arguments}


def by_own_tool(sample, arguments):
    given = {"guest": sample.guest, **arguments}
    if sample.job == "run":
        vmid = WEB if sample.guest == "web" else DNS
        given = {"vmid": vmid, "command": shlex.join(arguments["command"])}
    elif tool_of(sample) == "create_guest":
        given["kind"] = sample.job.removeprefix("create_")
        given.setdefault("image", given.pop("iso", None))
    return tool_of(sample), given


class Scene:
    """A sample's cluster, and what has been done to it since it was set up."""

    def __init__(self, sample):
        self.cluster, self.arguments = sample.set_up()
        self._before, self._programs = len(writes(self.cluster)), []
        self._writes_a_file = sample.job == "write_file"
        self._files = set(self.cluster.files(DNS))
        self.cluster.on_command(self._run)

    def _run(self, vmid, argv, stdin):
        self._programs.append((vmid, argv[-1]))
        return subprocess.CompletedProcess(argv, 0, "", "")

    @property
    def sent(self):
        requests = [(each.method, each.path) for each in writes(self.cluster)[self._before :]]
        new_files = self.cluster.files(DNS).keys() - self._files if self._writes_a_file else ()
        return Counter([*requests, *self._programs, *new_files])


def as_a_script_does_it(sample):
    """The classes of its steps, and what it sends."""
    scene = Scene(sample)
    guest = {"guest": sample.guest} if sample.guest else {}
    plan = Proxmox.demo(scene.cluster).plan_job(job_of(sample), guest | scene.arguments)
    plan.run()
    assert scene.sent
    return {step.risk for step in plan.steps}, scene.sent


def routes_of(sample):
    return [by_run_job, by_own_tool] if tool_of(sample) else [by_run_job]


def test_every_job_that_changes_something_has_a_sample():
    assert {job_of(each) for each in SAMPLES} == {job for job in catalog.jobs() if job.changes}


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=str)
async def test_nothing_forbidden_or_unconfirmed_is_sent_and_the_rest_once(sample):
    risks, wanted = as_a_script_does_it(sample)
    for access, allowed in ALLOWED.items():
        for route in routes_of(sample):
            scene = Scene(sample)
            bench = Bench(f"--access {access}", scene.cluster)
            tool, arguments = route(sample, scene.arguments)
            answer = await bench.call(tool, **arguments)
            assert not scene.sent
            # That tool can overwrite a guest too. And below full a backup's config is not read, so
            # its container may be a privileged one.
            needs_full = tool == "restore_guest" or "-lxc-" in scene.arguments.get("backup", "")
            if not risks <= allowed or (needs_full and access != "full"):
                assert answer.is_refusal("--access"), (access, answer)
                continue
            assert (answer["done"], answer.is_error) == (False, False), (access, answer)
            code = answer["confirmation"]
            answer = await bench.call(tool, **arguments, confirmation=code)
            assert (answer["done"], scene.sent) == (True, wanted), (access, answer)
            answer = await bench.call(tool, **arguments, confirmation=code)
            assert (answer["done"], scene.sent) == (False, wanted), (access, answer)


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=str)
async def test_what_excludes_a_jobs_tool_or_its_operations_binds_run_job(sample):
    job = job_of(sample)
    singles = [each.tool for each in catalog.jobs() if (each.bulk or "") in (job.id, job.bulk)]
    flags = [f"--exclude {tool}" for tool in (tool_of(sample), *singles) if tool]
    if job.risk == "exec":
        flags += [f"--exclude {VM},{CONTAINER}", "--toolsets guests,api", "--exec-allow ls"]
    else:
        flags += [f"--exclude {','.join(job.operations)}"]
    scene = Scene(sample)
    tool, arguments = by_run_job(sample, scene.arguments)
    for each in flags:
        bench = Bench(f"--access full --confirm never {each}", scene.cluster)
        answer = await bench.call(tool, **arguments)
        assert answer.is_refusal(each.split()[0]), (each, answer)
        assert not scene.sent


@pytest.mark.slow
@pytest.mark.parametrize("access", ALLOWED)
@pytest.mark.parametrize("job", READINGS, ids=lambda job: job.id)
async def test_a_job_that_reads_changes_nothing_and_a_sensitive_one_needs_full(job, access):
    bench = Bench(f"--access {access}", small_cluster())
    Proxmox.demo(bench.cluster).guest("web").write_file("/etc/motd", "hello")
    before = bench.changes
    values = {"guest": "web", "path": "/etc/motd", "file": "version = 1"}
    arguments = {name: values[name] for name, each in job.parameters.items() if each.required}
    if job.tool:
        answer = await bench.call(job.tool, **arguments)
    else:
        answer = await bench.call("run_job", job=job.name, arguments=arguments)
    is_listed = access != "read" or job.tool not in (None, "list_templates")
    if is_listed and job.risk in ALLOWED[access]:
        assert not answer.is_error, answer
    else:
        assert answer.is_refusal("--access"), answer
    # A screen's ticket is asked for with a POST, and no key follows.
    assert [each for each in bench.changes if "vncproxy" not in str(each)] == before
    assert not bench.cluster.typed(WEB)
