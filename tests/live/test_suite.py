"""The suite itself: it covers every job, and keeps to what it has made."""

from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.live.host import DEMO_IDS, Host, demo_cluster
from tests.live.ownership import RangeTaken
from tests.live.scenario import EVERY, SDK
from tests.live.surfaces import SURFACES, all_jobs
from tests.live.variables import read_range, read_variables, why_not_live

# The command and MCP add this hint to an empty list, and have no call for it.
SDK_ONLY = {"no_guests_hint", "guest.config"}
# Only a script has a `with` block.
SDK_ONLY |= {"maintenance", "guest.terminal"}


def declared_scenarios():
    for file in Path(__file__).parent.glob("test_*.py"):
        for test in vars(import_module(f"tests.live.{file.stem}")).values():
            marks = getattr(test, "pytestmark", ())
            yield from (mark.kwargs for mark in marks if mark.name == "scenario")


def writes(cluster):
    return [each for each in cluster.requests if each.method != "GET"]


def everything(host):
    guests = {
        vmid: (row["status"], host.raw.get("/nodes/{node}/{type}/{vmid}/config".format_map(row)))
        for vmid, row in host.raw.listing().items()
    }
    places = [(node, row["storage"]) for node in host.nodes for row in host.storages_on(node)]
    volumes = {(*place, row["volid"]) for place in places for row in host.raw.content(*place)}
    return guests, volumes, host.raw.get("/pools"), host.raw.get("/cluster/ha/resources")


def test_every_job_has_a_live_scenario_through_every_surface():
    assert {"drain", "overview", "guest.start", "guest.read_file"} <= all_jobs().keys()
    wanted = {(job, via) for job in all_jobs() for via in (SDK if job in SDK_ONLY else EVERY)}
    scenarios = list(declared_scenarios())
    covered = {(job, via) for each in scenarios for job in each["jobs"] for via in each["live"]}
    assert wanted - covered == set()
    assert all(set(each["live"]) <= set(each["via"]) for each in scenarios)


def test_what_a_killed_run_left_is_removed_and_nothing_else():
    cluster = demo_cluster()
    killed = Host.on_demo(cluster)
    before = everything(killed)
    pool = killed.pool()
    template = killed.vm(storage="ceph", pool=killed.pool("inner", under=pool))
    template.change("POST", "template")
    clone = killed.reserve()
    template.change("POST", "clone", {"newid": clone.vmid, "name": clone.name})
    killed.raw.change("POST", "/cluster/ha/resources", {"sid": clone.sid, "state": "started"})
    killed.backup(killed.container(protection=1).bring_to("running"))
    cluster.add_backup(clone.vmid, storage="nas", notes=killed.mark, protected=True)
    cluster.add_file(f"files:iso/{killed.label('download.iso')}")
    assert everything(killed) != before

    with Host.on_demo(cluster) as host:
        assert everything(host) == before


@pytest.mark.parametrize("left", ["guest", "backup", "guest of another range"])
def test_a_range_that_holds_something_of_anothers_is_refused_untouched(left):
    cluster, vmid = demo_cluster(), DEMO_IDS[5]
    host = Host.on_demo(cluster)
    host.vm()
    cluster.add_vm(f"{host.mark}0-{vmid}" if "range" in left else "payroll", vmid=vmid)
    if left == "backup":
        cluster.add_backup(vmid, storage="nas")
        host.raw.change("DELETE", f"/nodes/pve1/qemu/{vmid}")
    cluster.requests.clear()

    with pytest.raises(RangeTaken, match=f"own: .*{vmid}"), Host.on_demo(cluster):
        pass
    assert writes(cluster) == []


def test_a_guest_that_takes_a_reserved_id_is_left_alone():
    host = Host.on_demo()
    own, reserved = host.vm(), host.reserve()
    host.demo.add_vm("payroll", vmid=reserved.vmid)
    with pytest.RaisesGroup(RangeTaken):
        host.tidy()
    assert (own.exists, reserved.exists) == (False, True)


@pytest.mark.parametrize(
    "job",
    [
        lambda via: via.drain("pve1", target="spare"),
        lambda via: via.power_guests("stop", tag="prod"),
        lambda via: via.on(SimpleNamespace(vmid=100)).stop(),
        lambda via: via.create_vm("anywhere"),
    ],
    ids=["drain", "tag", "guest", "automatic id"],
)
def test_a_job_that_would_reach_beyond_the_suites_guests_is_not_run(request, job):
    with Host.on_demo() as host, SURFACES["blocking"](host, request) as via:
        with pytest.raises(AssertionError, match="which the suite did not make"):
            job(via)
        assert writes(host.demo) == []


def test_no_node_with_a_guest_is_offered_for_a_drain():
    with Host.on_demo() as host:
        assert host.empty_node() == ("spare", "pve1")
        host.demo.add_vm("golden", node="spare", template=True)
        with pytest.raises(pytest.skip.Exception, match="lacks a node with no guests"):
            host.empty_node()


def test_the_variables_are_read_as_people_save_them():
    given = {"URL": "pve.test", "TOKEN": "'a@pve!b=c'\r", "VMIDS": " 8000 - 8019 ", "NODE": ""}
    environ = {f"PROXMOX_LIVE_{name}": value for name, value in given.items()}
    variables = read_variables(environ | {"PROXMOX_URL": "production.test"})

    assert (variables.vmids, variables.node) == (range(8000, 8020), None)
    assert variables.environ == {"PROXMOX_URL": "pve.test", "PROXMOX_API_TOKEN": "a@pve!b=c"}
    assert why_not_live(environ) is None
    assert "PROXMOX_LIVE_VMIDS" in why_not_live(environ | {"PROXMOX_LIVE_VMIDS": " "})


@pytest.mark.parametrize("text", ["8000", "8000-8005", "8099-8000", "1-500", "8000..8099"])
def test_a_range_that_will_not_do_is_refused(text):
    with pytest.raises(ValueError, match="such as 8000-8099"):
        read_range(text)
