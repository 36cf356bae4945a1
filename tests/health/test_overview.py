import json
import subprocess
import sys

from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows import GuestCounts
from tests.health.clusters import changing, edited


async def test_it_sums_up_nodes_guests_storage_and_quorum(client, lab):
    lab.add_container("idle", node="pve3")
    overview = await client.overview()
    assert str(overview) == "demo: 3 of 3 nodes online, 3 of 4 guests running"
    assert (overview.quorate, overview.unavailable) == (True, {})
    assert overview.guests == GuestCounts(
        total=4, vms=2, containers=2, running=3, stopped=1, other=0, templates=1
    )
    assert [(node.guests, node.running) for node in overview.nodes] == [(2, 2), (1, 1), (1, 0)]
    assert [str(each) for each in overview.storages][::3] == [
        "local on pve1",
        "local-lvm on pve1",
        "nas",
    ]
    assert json.loads(json.dumps(overview.to_dict()))["storages"][-1]["total"] == 1000 * 2**30
    assert len(lab.requests) == 3


async def test_a_dead_node_has_no_figures_rather_than_zeroes(client, lab):
    lab.set_node("pve2", online=False)
    overview = await client.overview()
    dead = overview.nodes[1]
    assert (dead.status, dead.cpu, dead.mem, dead.running) == ("offline", None, None, None)
    assert (overview.guests.other, overview.guests.stopped) == (1, 0)
    assert (overview.storages[1].used, overview.storages[-1].unavailable_on) == (None, ("pve2",))
    assert "pve2" in overview.unavailable["nodes"]
    assert "pve2 offline" in str(overview)


def test_the_last_figures_of_a_dead_nodes_storage_are_not_shown(lab):
    pve = edited(lab, {"/cluster/resources": changing("node/pve2", status="offline")})
    assert pve.overview().storages[1].used is None


async def test_lost_quorum(client, lab):
    lab.set_node("pve2", online=False)
    lab.set_node("pve3", online=False)
    overview = await client.overview()
    assert overview.quorate is False
    assert "no quorum" in str(overview)


async def test_a_node_on_its_own_has_no_quorum_to_lose(on_demo):
    overview = await on_demo(DemoCluster.empty()).overview()
    assert (overview.cluster, overview.quorate, overview.unavailable) == (None, None, {})


def test_it_loads_no_check():
    program = (
        "import sys; from proxmox_sdk import Proxmox; Proxmox.demo().overview();"
        "print(*(name for name in sys.modules if '.workflows.health.' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "health.survey" in loaded
    assert "check" not in loaded
