WEB, POSTGRES = "/nodes/pve1/qemu/100", "/nodes/pve2/qemu/101"


def test_a_running_vm_with_local_disks_needs_both_options(api):
    assert [d["volid"] for d in api(f"GET {WEB}/migrate")["local_disks"]] == [
        "local-lvm:vm-100-disk-0"
    ]
    assert "without --online" in api.refusal(f"POST {WEB}/migrate", target="pve2")
    assert api.outcome(f"POST {WEB}/migrate", target="pve2", online=1) == "migration aborted"
    api.run(
        f"POST {WEB}/migrate", target="pve2", online=1, with_local_disks=1, targetstorage="ceph"
    )
    assert (api.guest(100)["node"], api.guest(100)["status"]) == ("pve2", "running")
    assert api.config(100)["scsi0"] == "ceph:vm-100-disk-0,size=32G"
    assert "does not exist" in api.refusal(f"GET {WEB}/status/current")


def test_a_running_container_moves_only_by_a_restart(api):
    line = "POST /nodes/pve1/lxc/200/migrate"
    assert "not implemented" in api.outcome(line, target="pve3", online=1)
    api.run(line, target="pve3", restart=1)
    assert (api.guest(200)["node"], api.guest(200)["status"]) == ("pve3", "running")
    assert api.guest(200)["uptime"] < 3600


def test_an_ha_task_ends_before_the_move(api, cluster):
    task = api.task(api(f"POST {POSTGRES}/migrate", target="pve3", online=1))
    assert (task["type"], task["exitstatus"]) == ("hamigrate", "OK")
    assert api.guest(101)["node"] == "pve2"
    cluster.finish_tasks()
    assert (api.guest(101)["node"], api.guest(101)["hastate"]) == ("pve3", "started")


def test_a_failed_ha_move_leaves_the_guest_where_it_was(api, cluster):
    cluster.fail_next_task(type="qmigrate")
    api.run(f"POST {POSTGRES}/migrate", target="pve3", online=1)
    assert (api.guest(101)["node"], api.guest(101)["hastate"]) == ("pve2", "started")
    assert "lock" not in api.guest(101)


def test_a_target_that_dies_midway_aborts_the_move(api, cluster):
    upid = api("POST /nodes/pve1/lxc/203/migrate", target="pve3")
    assert api.guest(203)["lock"] == "migrate"
    cluster.set_node("pve3", online=False)
    cluster.finish_tasks()
    assert api.task(upid)["exitstatus"] == "migration aborted"
    assert (api.guest(203)["node"], api.guest(203).get("lock")) == ("pve1", None)


def test_a_node_without_the_storage_is_not_allowed(api, cluster):
    cluster.add_storage("fast", type="zfspool", nodes="pve1,pve2")
    path = f"/nodes/pve1/qemu/{cluster.add_vm('picky', storage='fast')}/migrate"
    assert api(f"GET {path}")["not_allowed_nodes"] == {"pve3": {"unavailable_storages": ["fast"]}}
    assert "not available on node 'pve3'" in api.refusal(f"POST {path}", target="pve3")
