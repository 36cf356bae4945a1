import pytest

WEB, PROXY = "/nodes/pve1/qemu/100", "/nodes/pve1/lxc/200"
STAGING, POSTGRES = "/nodes/pve2/qemu/103", "/nodes/pve2/qemu/101"


def test_a_start_takes_effect_when_its_task_ends(api, cluster):
    upid = api(f"POST {STAGING}/status/start")
    assert (api.task(upid)["status"], api.guest(103)["status"]) == ("running", "stopped")
    cluster.finish_tasks()
    assert (api.task(upid)["exitstatus"], api.guest(103)["status"]) == ("OK", "running")


@pytest.mark.parametrize(
    ("path", "error"),
    [
        (WEB, "VM 100 already running"),
        ("/nodes/pve3/qemu/104", "VM is locked (backup)"),
        ("/nodes/pve1/qemu/9000", "you can't start a vm if it's a template"),
        (
            "/nodes/pve1/qemu/103",
            "Configuration file 'nodes/pve1/qemu-server/103.conf' does not exist",
        ),
    ],
)
def test_a_hopeless_start_of_a_vm_gets_a_task_that_fails(api, path, error):
    assert api.outcome(f"POST {path}/status/start") == error


def test_a_container_is_refused_before_its_task(api):
    assert "500 CT 200 already running" in api.refusal(f"POST {PROXY}/status/start")
    assert "500 CT 203 not running" in api.refusal("POST /nodes/pve1/lxc/203/status/stop")


def test_of_two_starts_at_once_only_one_succeeds(api, cluster):
    upids = [api(f"POST {STAGING}/status/start") for _ in range(2)]
    cluster.finish_tasks()
    assert [api.task(upid)["exitstatus"] for upid in upids] == ["OK", "VM 103 already running"]


def test_a_start_needs_its_storage_and_bridge(api, cluster):
    api(f"PUT {STAGING}/config", net1="virtio,bridge=vmbr9")
    assert api.outcome(f"POST {STAGING}/status/start") == "bridge 'vmbr9' does not exist"
    cluster.set_storage("local-lvm", available=False)
    assert api.outcome(f"POST {STAGING}/status/start") == "storage 'local-lvm' is not online"


def test_a_paused_vm_is_running_by_its_process(api):
    api.run(f"POST {WEB}/status/suspend")
    now = api(f"GET {WEB}/status/current")
    assert (now["status"], now["qmpstatus"]) == ("running", "paused")
    assert "VM is paused" in api.refusal(f"POST {WEB}/status/shutdown")
    api.run(f"POST {WEB}/status/resume")
    assert api.guest(100)["status"] == "running"


def test_hibernation_leaves_a_lock_that_waking_lifts(api):
    api.run(f"POST {WEB}/status/suspend", todisk=1)
    assert (api.guest(100)["status"], api.guest(100)["lock"]) == ("stopped", "suspended")
    api.run(f"POST {WEB}/status/start")
    assert "lock" not in api.guest(100)


@pytest.mark.parametrize(("path", "vmid"), [(WEB, 100), (PROXY, 200)])
def test_a_reboot_restarts_the_uptime(api, path, vmid):
    api.run(f"POST {path}/status/reboot")
    assert api.guest(vmid)["status"] == "running"
    assert api.guest(vmid)["uptime"] < 3600


def test_an_ha_request_ends_at_once_and_the_guest_follows_later(api, cluster):
    task = api.task(api(f"POST {POSTGRES}/status/shutdown"))
    assert (task["type"], task["exitstatus"]) == ("hastop", "OK")
    assert api.guest(101)["status"] == "running"
    cluster.finish_tasks()
    assert (api.guest(101)["status"], api.guest(101)["hastate"]) == ("stopped", "stopped")


def test_a_failed_ha_start_is_an_error_state_that_blocks_requests(api, cluster):
    api.run(f"POST {POSTGRES}/status/stop")
    cluster.fail_next_task(type="qmstart")
    api.run(f"POST {POSTGRES}/status/start")
    assert (api.guest(101)["status"], api.guest(101)["hastate"]) == ("stopped", "error")
    assert "exit code 255" in api.outcome(f"POST {POSTGRES}/status/start")
    api("PUT /cluster/ha/resources/vm:101", state="disabled")
    cluster.finish_tasks()
    assert api.guest(101)["hastate"] == "disabled"
