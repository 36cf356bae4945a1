"""Each level's token is enough for the level's tools, and could do without none of its rights."""

import re

import pytest

from proxmox_sdk import Proxmox, ProxmoxError, catalog
from proxmox_sdk.cli.login.level_privileges import privileges_for, read_roles
from proxmox_sdk.testing import DemoCluster
from tests.faults.samples import SAMPLES, Sample
from tests.mcp.bench import Bench
from tests.reference import ROOT
from tests.workflows.conftest import short_pauses

__all__ = ["short_pauses"]
pytestmark = pytest.mark.usefixtures("short_pauses")

ROLES = read_roles(Proxmox.demo(DemoCluster.empty()))
HELD = {level: privileges_for(level, ROLES) for level in ("read", "write", "full")}
READS = {
    "Sys.Audit": ("overview", {}),
    "Datastore.Audit": ("overview", {}),
    "VM.Audit": ("find_guests", {}),
    "Pool.Audit": ("proxmox-api", {"path": "/pools"}),
    "VM.GuestAgent.Audit": ("find_guests", {"address": "192.0.2.0/24"}),
    "Sys.Syslog": ("proxmox-api", {"path": "/nodes/pve1/syslog"}),
    "SDN.Audit": ("proxmox-api", {"path": "/cluster/sdn"}),
    "Mapping.Audit": ("proxmox-api", {"path": "/cluster/mapping/dir/share"}),
}
# A container's commands go over SSH, and no level may hand out rights.
JOBS = [
    each
    for each in SAMPLES
    if each.job != "create_token"
    and (each.guest, each.job) not in (("dns", "run"), ("dns", "write_file"))
]
CONFIG = {"CDROM": {"ide2": "none,media=cdrom"}, "Cloudinit": {"ide3": "ceph:cloudinit"}}
CONFIG |= {"HWType": {"vga": "std"}, "Memory": {"memory": 3072}}
CONFIG_JOBS = [Sample("db", "configure", {"config": config}) for config in CONFIG.values()]
JOBS = [*CONFIG_JOBS, *JOBS]


def job_of(sample):
    return catalog.job(f"guest.{sample.job}" if sample.guest else sample.job)


def level_of(sample):
    # This sample of apply changes a pool, which is for full.
    return "write" if job_of(sample).risk == "write" and sample.job != "apply" else "full"


def run(sample, privileges):
    cluster, arguments = sample.set_up()
    pve = Proxmox.demo(cluster, token=cluster.add_token({"/": privileges}))
    return getattr(pve.guest(sample.guest) if sample.guest else pve, sample.job)(**arguments)


def test_the_manual_lists_exactly_what_each_level_adds():
    page, below = (ROOT / "docs" / "settings.md").read_text("utf-8"), frozenset()
    for level, held in HELD.items():
        [cell] = re.findall(rf"^\| `{level}` \|.*\| (.*) \|$", page, re.MULTILINE)
        assert set(re.findall(r"`(.+?)`", cell)) == held - below
        assert below < held
        below = held


def test_on_release_8_only_full_gets_the_monitor_which_can_run_commands():
    older = {role: frozenset(p for p in held if "Agent" not in p) for role, held in ROLES.items()}
    older["Administrator"] |= {"VM.Monitor"}
    for level, held in HELD.items():
        kept = held & older["Administrator"]
        assert privileges_for(level, older) == kept | ({"VM.Monitor"} if level == "full" else set())


def test_every_job_names_privileges_that_exist():
    named = {
        name for job in catalog.jobs() for name in re.findall(r"\w+(?:\.\w+)+", job.privileges)
    }
    assert named - ROLES["Administrator"] == {"VM.Config", "VM.Monitor"}


@pytest.mark.slow
@pytest.mark.parametrize("sample", JOBS, ids=str)
def test_a_job_works_with_the_token_of_its_level(sample):
    result = run(sample, HELD[level_of(sample)])
    assert getattr(result, "creation", result).changed


@pytest.mark.slow
@pytest.mark.parametrize("privilege", sorted(HELD["full"] - HELD["read"]))
def test_a_job_of_the_level_fails_without_it(privilege):
    level = "write" if privilege in HELD["write"] else "full"
    likely_first = sorted(JOBS, key=lambda each: privilege not in job_of(each).privileges)
    samples = [each for each in likely_first if level_of(each) == level]
    with pytest.raises(ProxmoxError):  # noqa: PT012
        for sample in samples:
            run(sample, HELD[level] - {privilege})


@pytest.mark.parametrize("privilege", sorted(HELD["read"]))
async def test_a_reading_tool_tells_all_with_it_and_less_without(privilege):
    cluster, (tool, arguments) = DemoCluster(task_seconds=0), READS[privilege]
    for operation in ("cluster_sdn_get", "node_syslog_get"):
        cluster.answer(operation, [])
    cluster.answer("cluster_mapping_dir_item_get", {})

    async def told(privileges):
        bench = Bench("", cluster, token=cluster.add_token({"/": privileges}))
        answer = await bench.call(tool, **arguments)
        return answer.is_error, re.sub(r"[0-9.]+", "", str(answer))

    everything = await told("Administrator")
    assert (False, everything[1]) == await told(HELD["read"])
    assert everything != await told(HELD["read"] - {privilege})
