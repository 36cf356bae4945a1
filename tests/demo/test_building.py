import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from proxmox_sdk.testing import DemoCluster


def test_the_sample_is_what_the_docs_promise(api):
    guests = {row["name"]: row for row in api("GET /cluster/resources", type="vm")}
    assert [guests["web"][key] for key in ("vmid", "node", "status")] == [100, "pve1", "running"]
    assert guests["debian-12"]["template"] == 1
    assert "db" not in guests
    assert api("POST /nodes/pve1/qemu/100/agent/ping") == {"result": {}}


@pytest.mark.parametrize(("guests", "nodes"), [(0, 1), (4, 2), (2000, 1), (20_000, 16)])
def test_any_size_can_be_built(connect, guests, nodes):
    api = connect(DemoCluster(guests=guests, nodes=nodes))
    rows = api("GET /cluster/resources", type="vm")
    assert len({row["name"] for row in rows}) == len(rows) == guests
    assert len(api("GET /nodes")) == nodes


def test_no_two_guests_share_a_uuid_or_a_mac(connect):
    api = connect(DemoCluster(guests=200))
    rows = api("GET /cluster/resources", type="vm")
    configs = [api(f"GET /nodes/{row['node']}/{row['id']}/config") for row in rows]
    uuids = [config["smbios1"] for config in configs if "name" in config]
    macs = {re.search(r"BC:24:11(:\w\w){3}", config["net0"])[0] for config in configs}
    assert len(set(uuids)) == len(uuids) > 100
    assert len(macs) == 200


def test_an_empty_cluster_takes_what_it_is_given(connect):
    cluster = DemoCluster.empty(nodes=["alpha", "beta"])
    api = connect(cluster)
    assert api("GET /cluster/resources", type="vm") == []
    cluster.add_storage("pbs", type="pbs")
    config = {"agent": None, "onboot": True, "scsi0": "local-lvm:vm-100-disk-0,size=1T"}
    vmid = cluster.add_vm("one", node="beta", status="paused", tags="b,a", pool="p", config=config)
    row = api.guest(vmid)
    assert (row["status"], row["tags"], row["pool"], row["maxdisk"]) == (
        "paused",
        "a;b",
        "p",
        2**40,
    )
    assert "agent" not in api.config(vmid)
    assert api.volumes("pbs", "alpha") == []
    assert [cluster.add_backup(vmid, storage="pbs")] == api.volumes("pbs", "alpha")


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda c: c.add_vm("a", vmid=100), "VM 100 already exists"),
        (lambda c: c.add_vm("a", node="pve9"), "no node 'pve9'"),
        (lambda c: c.add_vm("a", storage="nas"), "does not hold images"),
        (lambda c: c.add_vm("a", cores=4), "config keys go in config="),
        (lambda c: c.add_container("a", status="paused"), "cannot be 'paused'"),
        (lambda c: c.add_token({"/": "VM.Adit"}), "'VM.Adit' is neither"),
        (lambda c: c.add_file("nas:a.iso"), "is not like"),
        (lambda c: c.set_storage("nas", used=95), "from 0 to 1"),
        (lambda c: c.set_lock(999, "backup"), "no guest 999"),
        (lambda c: c.before_next("qemu_start", print), "no operation 'qemu_start'"),
        (lambda c: DemoCluster(nodes=0), "from 1 on"),
    ],
)
def test_a_mistake_in_the_setup_is_named(cluster, mistake, words):
    with pytest.raises((ValueError, TypeError), match=words):
        mistake(cluster)


def test_of_many_threads_one_gets_each_id(connect):
    cluster = DemoCluster.empty(task_seconds=0)

    def grab(_):
        api = connect(cluster)
        sent = (api.send("POST /nodes/pve1/qemu", vmid=vmid) for vmid in range(100, 140))
        return sum(response.status_code == 200 for response in sent)

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(grab, range(8))) == 40
    assert len(cluster.requests) == 320
