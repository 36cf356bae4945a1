"""After `kill -9`, the next process tells what ran, what is unknown and what never ran."""

import math

import pytest

from proxmox_sdk import Proxmox, cli
from proxmox_sdk.safety import Account
from tests.safety.served import COMMAND, PATIENCE, Stdio

CLONE = ["clone", "9000", "new", "--cores", "4", "--start"]
ARGUMENTS = {"guest": 9000, "name": "new", "cores": 4, "start": True}
STEPS = ["/clone", "/config", "/status/start"]


def start_clone(served, surface):
    if surface == "command":
        return served.start(*COMMAND, *CLONE)
    server = Stdio(served)
    server.call("clone_guest", ARGUMENTS)
    return server.process


def kill_at(arrived, process):
    assert arrived.wait(PATIENCE)
    process.kill()
    process.wait()


def states(account):
    return [step["state"] for step in account["steps"]]


@pytest.mark.slow
@pytest.mark.parametrize("surface", ["command", "server"])
@pytest.mark.parametrize("moment", ["request lost", "reply lost", "reply seen"])
@pytest.mark.parametrize("step", range(3))
def test_a_kill_at_each_step_of_a_clone(served, command, tool, audit, surface, moment, step):
    if moment == "reply seen":
        arrived = served.hold("GET", "", when=lambda: len(served.changes) > step)
    else:
        arrived = served.hold(("POST", "PUT"), STEPS[step], carried_out=moment == "reply lost")
    kill_at(arrived, start_clone(served, surface))
    sent = served.changes
    assert len(sent) == step + (moment != "request lost")

    expected = ["done"] * step + ["done" if moment == "reply seen" else "unknown"]
    expected += ["not_run"] * (2 - step)
    status = 3 if "unknown" in expected else 1 if "not_run" in expected else 0
    told, waited = command("wait", "--json"), tool("wait_task")
    assert (states(told.data), told.status) == (expected, status)
    assert (states(waited.data), waited.data["done"]) == (expected, status == 0)
    if sent:
        assert told.data["guest"]["vmid"] == Proxmox.demo(served.cluster).guest("new").vmid
    assert command("wait", told.data["change"]).status == status
    for upid in filter(None, (each["upid"] for each in told.data["steps"])):
        assert command("wait", upid).status == status
        assert tool("wait_task", {"upid": upid}).data["done"] == (status == 0)
    assert served.changes == sent
    # The audit log alone has the same steps.
    logged = Account.of(line for line in audit() if line["id"] == told.data["change"])
    assert [each.state == "not_run" for each in logged.steps] == [s == "not_run" for s in expected]


@pytest.mark.slow
def test_a_restarted_server_names_the_steps_that_never_ran(served, tool):
    served.cluster.task_seconds = math.inf
    server = Stdio(served, "--wait=0")
    server.call("clone_guest", ARGUMENTS)
    upid = server.result()["task"]["upid"]
    while_alive = tool("wait_task", {"upid": upid}, "--wait=0").data
    assert "is still running" in while_alive["summary"]
    server.process.kill()
    server.process.wait()
    assert "cut short" in tool("wait_task", {"upid": upid}, "--wait=0").data["summary"]
    served.cluster.finish_tasks()
    ended = tool("wait_task", {"upid": upid}).data
    assert ended["done"] is False
    assert "Not run: set cores of new\nNot run: start new" in ended["problem"]
    assert f"The new guest's id is {ended['guest']['vmid']}." in ended["problem"]


@pytest.mark.slow
@pytest.mark.parametrize("knows_the_task", [True, False])
def test_the_task_of_a_killed_process_is_not_repeated_until_it_ends(
    served, command, tool, knows_the_task
):
    served.cluster.task_seconds = math.inf
    held = ("GET", "/tasks/") if knows_the_task else ("POST", "/clone")
    kill_at(served.hold(*held, carried_out=True), start_clone(served, "command"))
    for _ in range(2):
        assert "still being carried out" in tool("clone_guest", ARGUMENTS).data["problem"]
        assert "UPID:" in command("clone", "debian-12", "NEW").err
    assert served.changes == ["qemu_clone_post"]
    served.cluster.task_seconds = 0
    served.cluster.finish_tasks()
    command("wait")
    assert command(*CLONE).status == 0


def test_a_change_that_may_have_been_made_is_held_against_one_repeat(served, command):
    kill_at(served.hold("POST", "/clone"), start_clone(served, "command"))
    refused = command(*CLONE)
    assert (refused.status, served.changes) == (1, [])
    assert "may have been made" in refused.err
    assert command(*CLONE).status == 0


def test_the_record_outlasts_the_rotation_of_the_log(served, command, tmp_path):
    kill_at(served.hold("GET", "/tasks/"), start_clone(served, "command"))
    (tmp_path / "xdg-state/proxmox-typed-sdk/audit.jsonl").unlink()
    assert states(command("wait", "--json").data) == ["done", "not_run", "not_run"]


def test_a_job_is_not_looked_for_on_another_cluster(served, command, monkeypatch):
    kill_at(served.hold("GET", "/tasks/"), start_clone(served, "command"))
    change = command("wait", "--json").data["change"]
    monkeypatch.setenv("PROXMOX_URL", f"{served.url}/other")
    assert "another cluster" in command("wait", change).err
    nothing = command("wait")
    assert (nothing.status, "no job on" in nothing.err) == (1, True)


def test_a_conversion_whose_task_has_no_name_is_not_done_for_being_accepted(served, command):
    served.cluster.add_container("base", vmid=500, node="pve1", status="stopped")
    served.cluster.task_seconds = math.inf
    process = served.start(*COMMAND, "post", "/nodes/pve1/lxc/500/template", "--yes")
    kill_at(served.hold("GET", "/tasks"), process)
    told = command("wait", "--timeout", 0)
    assert (told.status, ":vztemplate:500:" in told.out) == (3, True)


def test_a_reboot_is_done_only_once_its_start_is(served, command):
    served.cluster.fail_next_task("no memory", type="qmstart")
    assert command("post", "/nodes/pve1/qemu/100/status/reboot", "--no-wait").status == 0
    told = command("wait")
    assert (told.status, "no memory" in told.out) == (1, True)


def test_a_command_in_a_container_is_recorded_too(served, audit):
    assert cli.main(["--demo", "exec", "200", "true"]) == 0
    assert [(line["operation"], line["outcome"]) for line in audit()] == [
        ("pct_exec", "sending"),
        (None, "done"),
    ]
