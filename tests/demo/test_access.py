import pytest

WEB = "/nodes/pve1/qemu/100"


def test_a_token_without_acls_sees_nodes_and_empty_lists(api):
    bare = api.having({})
    for path in ("/nodes/pve1/qemu", "/nodes/pve1/storage", "/pools", "/cluster/tasks"):
        assert bare(f"GET {path}") == []
    assert [row["id"] for row in bare("GET /cluster/resources")] == [f"node/pve{n}" for n in "123"]
    assert "mem" not in bare("GET /nodes")[0]
    assert bare("GET /access/permissions") == {}


@pytest.mark.parametrize(
    ("extra", "count"),
    [
        ("", 0),
        ("VM.Backup", 0),
        ("Datastore.AllocateSpace", 0),
        ("VM.Backup Datastore.AllocateSpace", 2),
        ("Datastore.Allocate", 2),
    ],
)
def test_backups_are_hidden_without_the_privileges(api, extra, count):
    assert len(api.having({"/": f"PVEAuditor {extra}"}).volumes("nas", vmid=100)) == count


def test_a_deeper_path_replaces_what_it_inherits(api):
    narrow = api.having({"/vms": "PVEVMAdmin", "/vms/100": "VM.Audit", "/vms/200": "NoAccess"})
    assert "(/vms/100, VM.PowerMgmt)" in narrow.refusal(f"POST {WEB}/status/stop")
    assert narrow.guest(200) is None
    assert narrow("GET /access/permissions", path="/vms/100") == {"/vms/100": {"VM.Audit": 1}}
    narrow.run("POST /nodes/pve2/qemu/103/status/start")


def test_a_pools_privileges_reach_its_members(api):
    member = api.having({"/pool/production": "PVEVMUser"})
    api("PUT /pools", poolid="production", vms="103")
    api("PUT /pools", poolid="production", vms="101", delete=1)
    assert [row["vmid"] for row in member("GET /cluster/resources", type="vm")] == [100, 103, 200]
    assert "is not empty" in api.refusal("DELETE /pools", poolid="production")


def test_each_config_key_has_its_privilege(api):
    tuner = api.having({"/vms": "VM.Config.CPU VM.Config.Network"})
    tuner(f"PUT {WEB}/config", cores=3)
    assert "VM.Config.Memory" in tuner.refusal(f"PUT {WEB}/config", memory=1024)
    assert "VM.Config.Disk" in tuner.refusal(f"PUT {WEB}/config", delete="scsi0")
    assert "SDN.Use" in tuner.refusal(f"PUT {WEB}/config", net1="virtio,bridge=vmbr0")


def test_a_clone_needs_the_source_a_new_id_the_storage_and_the_bridge(api):
    needed = ["VM.Clone", "VM.Allocate", "Datastore.AllocateSpace", "SDN.Use"]
    for left_out in needed:
        partly = api.having({"/": [each for each in needed if each != left_out]})
        assert partly.refusal("POST /nodes/pve1/qemu/9000/clone", newid=300).startswith("403")
    api.having({"/": needed}).run("POST /nodes/pve1/qemu/9000/clone", newid=300)


def test_only_a_logged_in_root_passes_a_lock(api, cluster):
    cluster.add_user("root@pam", "a#b&c+%")
    line = "PUT /nodes/pve3/qemu/104/config"
    assert "Only root" in api.refusal(line, delete="lock", skiplock=1)
    del api.http.headers["Authorization"]
    login = api("POST /access/ticket", username="root", realm="pam", password="a#b&c+%")
    api.http.headers["Cookie"] = f"PVEAuthCookie={login['ticket']}"
    api.http.headers["CSRFPreventionToken"] = login["CSRFPreventionToken"]
    api(line, delete="lock", skiplock=1)
    assert "lock" not in api.guest(104)


def test_another_callers_task_is_private(api):
    upid = api(f"POST {WEB}/status/stop")
    assert "Sys.Audit" in api.having({}).refusal(f"GET /nodes/pve1/tasks/{upid}/status")
    assert "Sys.Modify" in api.having({"/": "PVEAuditor"}).refusal(
        f"DELETE /nodes/pve1/tasks/{upid}"
    )
