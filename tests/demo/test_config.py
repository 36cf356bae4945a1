import pytest

WEB, STAGING, PROXY = "/nodes/pve1/qemu/100", "/nodes/pve2/qemu/103", "/nodes/pve1/lxc/200"


def test_a_running_vm_keeps_some_changes_until_it_reboots(api):
    api(f"PUT {WEB}/config", cores=6, name="www", delete="ostype")
    rows = {row.pop("key"): row for row in api(f"GET {WEB}/pending")}
    assert rows["cores"] == {"value": 2, "pending": 6}
    assert rows["ostype"] == {"value": "l26", "delete": 1}
    assert rows["name"] == {"value": "www"}
    assert (api.config(100)["cores"], api.config(100, current=1)["cores"]) == (6, 2)
    api.run(f"POST {WEB}/status/reset")
    assert api.config(100, current=1)["cores"] == 2
    api.run(f"POST {WEB}/status/reboot")
    assert api.config(100, current=1)["cores"] == 6
    assert "ostype" not in api.config(100, current=1)


def test_a_pending_change_can_be_reverted(api):
    before = api.config(100)
    api(f"PUT {WEB}/config", cores=6)
    api(f"PUT {WEB}/config", revert="cores")
    assert api.config(100) == before


@pytest.mark.parametrize(("path", "vmid"), [(WEB, 100), (PROXY, 200)])
def test_a_digest_is_good_for_one_change(api, path, vmid):
    digest = api.config(vmid)["digest"]
    api(f"PUT {path}/config", cores=3, digest=digest)
    assert "by other user" in api.refusal(f"PUT {path}/config", cores=4, digest=digest)
    assert api.config(vmid)["cores"] == 3


def test_a_detached_disk_lives_on_until_it_is_deleted_too(api):
    api.run(f"POST {WEB}/config", scsi1="ceph:10,ssd=1")
    assert api.config(100)["scsi1"] == "ceph:vm-100-disk-0,size=10G,ssd=1"
    api(f"PUT {WEB}/config", delete="scsi1")
    assert api.config(100)["unused0"] == "ceph:vm-100-disk-0"
    assert api.volumes("ceph", vmid=100) == ["ceph:vm-100-disk-0"]
    api(f"PUT {WEB}/config", delete="unused0")
    assert api.volumes("ceph", vmid=100) == []


def test_force_destroys_only_the_disk_that_it_detaches(api):
    api(f"PUT {WEB}/config", scsi1="ceph:1", scsi2="ceph:1")
    api(f"PUT {WEB}/config", delete="scsi1")
    api(f"PUT {WEB}/config", delete="scsi2", force=1)
    assert api.volumes("ceph", vmid=100) == ["ceph:vm-100-disk-0"]


def test_a_refused_change_leaves_no_disk_behind(api):
    before = api.config(100)
    refusal = api.refusal(f"PUT {WEB}/config", scsi1="ceph:1", scsi2="nas:iso/no.iso,media=cdrom")
    assert "does not exist" in refusal
    assert (api.config(100), api.volumes("ceph", vmid=100)) == (before, [])


def test_a_disk_grows_and_never_shrinks(api):
    api.run(f"PUT {WEB}/resize", disk="scsi0", size="+512M")
    api.run(f"PUT {PROXY}/resize", disk="rootfs", size="1T")
    assert api.config(100)["scsi0"].endswith("size=33280M")
    assert api.config(200)["rootfs"].endswith("size=1T")
    assert "shrinking" in api.outcome(f"PUT {WEB}/resize", disk="scsi0", size="1G")


def test_a_rollback_brings_back_config_and_files_and_stops_the_vm(api, cluster):
    cluster.files(100)["/a"] = b"old"
    api.run(f"POST {WEB}/snapshot", snapname="one")
    api(f"PUT {WEB}/config", name="changed", scsi1="ceph:1")
    cluster.files(100)["/a"] = b"new"
    api.run(f"POST {WEB}/snapshot/one/rollback")
    config = api.config(100)
    assert (config["name"], config["unused0"]) == ("web", "ceph:vm-100-disk-0")
    assert (cluster.files(100), api.guest(100)["status"]) == ({"/a": b"old"}, "stopped")


def test_a_snapshot_with_memory_comes_back_running(api):
    api.run(f"POST {WEB}/snapshot", snapname="live", vmstate=1)
    api.run(f"POST {WEB}/snapshot/live/rollback")
    assert api.guest(100)["status"] == "running"


def test_deleting_a_snapshot_mends_the_tree(api):
    for name in ("one", "two"):
        api.run(f"POST {STAGING}/snapshot", snapname=name)
    api.run(f"DELETE {STAGING}/snapshot/one")
    parents = {row["name"]: row.get("parent") for row in api(f"GET {STAGING}/snapshot")}
    assert parents == {"before-upgrade": None, "two": "before-upgrade", "current": "two"}


def test_snapshots_that_cannot_be_taken(api, cluster):
    assert "already used" in api.outcome(f"POST {STAGING}/snapshot", snapname="before-upgrade")
    assert "reserved" in api.refusal(f"POST {STAGING}/snapshot", snapname="current")
    cluster.add_storage("thick", type="lvm")
    path = f"/nodes/pve1/qemu/{cluster.add_vm('plain', storage='thick')}"
    assert "not available" in api.outcome(f"POST {path}/snapshot", snapname="one")
    assert "lock" not in api(f"GET {path}/config")


def test_of_two_tasks_with_one_digest_only_the_first_changes_anything(api, cluster):
    digest = api.config(100)["digest"]
    upids = [api(f"POST {WEB}/config", name=name, digest=digest) for name in ("one", "two")]
    cluster.finish_tasks()
    assert "checksum mismatch" in api.task(upids[1])["exitstatus"]
    assert api.config(100)["name"] == "one"


def test_maxdisk_is_the_size_of_the_disk_that_boots(api, cluster):
    cluster.add_vm("two", vmid=300, node="pve1")
    cluster.add_container("mounted", vmid=301, node="pve1")
    before = [api.guest(vmid)["maxdisk"] for vmid in (300, 301)]
    api("PUT /nodes/pve1/qemu/300/config", scsi1="local-lvm:100")
    api("PUT /nodes/pve1/lxc/301/config", mp0="local-lvm:100,mp=/data")
    assert [api.guest(vmid)["maxdisk"] for vmid in (300, 301)] == before
    for order, size in (("net0;scsi1;scsi0", 100 * 2**30), ("net0", 0)):
        api("PUT /nodes/pve1/qemu/300/config", boot=f"order={order}")
        assert api.guest(300)["maxdisk"] == size
