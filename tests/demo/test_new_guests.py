import pytest

TEMPLATE, WEB = "/nodes/pve1/qemu/9000", "/nodes/pve1/qemu/100"
IMAGE = "nas:vztmpl/debian-12-standard_12.12-1_amd64.tar.zst"


def test_a_guest_holds_its_id_and_is_locked_while_it_is_made(api, cluster):
    vmid = int(api("GET /cluster/nextid"))
    assert api("GET /cluster/nextid") == str(vmid)
    api("POST /nodes/pve1/qemu", vmid=vmid, scsi0="local-lvm:8", net0="virtio", start=1)
    assert api.guest(vmid)["lock"] == "create"
    assert "already exists on node 'pve1'" in api.refusal("POST /nodes/pve2/qemu", vmid=vmid)
    cluster.finish_tasks()
    assert api.config(vmid)["scsi0"] == f"local-lvm:vm-{vmid}-disk-0,size=8G"
    assert api.guest(vmid)["status"] == "running"


def test_a_container_gets_defaults_and_forgets_its_password(api):
    options = {"storage": "ceph", "password": "hunter22", "net0": "name=eth0,ip=dhcp"}
    api.run("POST /nodes/pve1/lxc", vmid=300, ostemplate=IMAGE, **options)
    config = api.config(300)
    assert (config["rootfs"], config["unprivileged"]) == ("ceph:vm-300-disk-0,size=4G", 1)
    assert "hwaddr=BC:24:11" in config["net0"]
    assert "hunter22" not in str(config)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "does not support container directories"),
        ({"ostemplate": "nas:vztmpl/none.tar.gz"}, "does not exist"),
        ({"storage": "ceph", "pool": "none"}, "pool 'none' does not exist"),
        ({"storage": "ceph", "ssh_public_keys": "hello"}, "SSH public key validation error"),
        ({"storage": "ceph", "features": "keyctl=1"}, "only allowed for root@pam"),
    ],
)
def test_a_bad_container_is_not_made(api, options, words):
    assert words in api.refusal("POST /nodes/pve1/lxc", vmid=300, **{"ostemplate": IMAGE} | options)
    assert api.guest(300) is None


@pytest.mark.parametrize(
    ("line", "params"),
    [("POST /nodes/pve1/qemu", {"vmid": 105}), (f"POST {TEMPLATE}/clone", {"newid": 105})],
)
def test_a_failed_creation_frees_its_id(api, cluster, line, params):
    cluster.fail_next_task("disk on fire")
    assert "disk on fire" in api.outcome(line, **params)
    assert api("GET /cluster/nextid") == "105"


def test_a_linked_clone_has_its_own_identity_and_keeps_its_template_alive(api):
    api.run(f"POST {TEMPLATE}/clone", newid=300, name="db", target="pve2", pool="production")
    source, copy = api.config(9000), api.config(300)
    assert copy["scsi0"] == "ceph:base-9000-disk-0/vm-300-disk-0,size=8G"
    assert copy["ide2"] == "ceph:vm-300-cloudinit,media=cdrom"
    assert all(copy[key] != source[key] for key in ("smbios1", "vmgenid", "net0"))
    assert not {"template", "lock"} & copy.keys()
    assert (api.guest(300)["node"], api.guest(300)["pool"]) == ("pve2", "production")
    assert "still in use" in api.outcome(f"DELETE {TEMPLATE}")
    api.run("DELETE /nodes/pve2/qemu/300")
    api.run(f"DELETE {TEMPLATE}")


def test_a_full_clone_goes_to_the_storage_named(api):
    api.run(f"POST {TEMPLATE}/clone", newid=300, full=1, storage="local-lvm")
    assert api.config(300)["scsi0"] == "local-lvm:vm-300-disk-0,size=8G"


@pytest.mark.parametrize(
    ("path", "options", "words"),
    [
        (TEMPLATE, {"storage": "local-lvm"}, "not allowed for linked clones"),
        (TEMPLATE, {"full": 1, "storage": "local-lvm", "target": "pve2"}, "non-shared storage"),
        (WEB, {"target": "pve2"}, "VM uses local storage"),
        (WEB, {"full": 0}, "Linked clone feature is not supported"),
        ("/nodes/pve1/lxc/200", {}, "only possible from a snapshot"),
    ],
)
def test_impossible_clones(api, path, options, words):
    assert words in api.refusal(f"POST {path}/clone", newid=300, **options)


def test_a_clone_never_takes_another_guests_id(api):
    before = api.config(103)
    assert "config file already exists" in api.refusal(f"POST {TEMPLATE}/clone", newid=100)
    assert "File exists" in api.outcome(f"POST {TEMPLATE}/clone", newid=103)
    assert api.config(103) == before


def test_a_container_is_locked_while_it_is_cloned(api, cluster):
    api("POST /nodes/pve1/lxc/203/clone", newid=300)
    assert "CT is locked (disk)" in api.refusal("POST /nodes/pve1/lxc/203/clone", newid=301)
    cluster.finish_tasks()
    assert "lock" not in api.config(203)
    assert api.config(300)["net0"] != api.config(203)["net0"]


def test_a_containers_template_task_is_not_named(api, cluster):
    assert api("POST /nodes/pve1/lxc/203/template") is None
    cluster.finish_tasks()
    assert api.config(203)["rootfs"] == "local-lvm:base-203-disk-0,size=8G"
    assert "contains snapshots" in api.refusal("POST /nodes/pve2/qemu/103/template")


def test_what_stands_in_the_way_of_a_deletion(api):
    assert "is running - destroy failed" in api.refusal(f"DELETE {WEB}")
    assert "purge parameter not set" in api.refusal("DELETE /nodes/pve2/qemu/101")
    assert api.outcome("DELETE /nodes/pve3/qemu/104") == "VM is locked (backup)"
    api("PUT /nodes/pve2/qemu/103/config", protection=1)
    assert "protection mode enabled" in api.refusal("DELETE /nodes/pve2/qemu/103")
    assert all(api.guest(vmid) for vmid in (100, 101, 103, 104))


def test_a_deleted_guest_takes_its_disks_and_leaves_its_backups(api):
    api.run("DELETE /nodes/pve2/qemu/103", purge=1)
    assert api.volumes("local-lvm", "pve2", vmid=103) == []
    assert len(api.volumes("nas", vmid=103)) == 2
    assert "103" not in api("GET /cluster/backup")[0]["vmid"]
