"""A program in a VM is not started again while it runs, however it was asked for."""

import pytest

from mcp_adapter.calls.background import RunningChange
from proxmox_sdk import Proxmox
from tests.mcp.bench import UNASKED, Bench
from tests.safety.served import COMMAND, PATIENCE
from tests.safety.test_repeats import VM, counting

EXEC = "/nodes/pve1/qemu/100/agent/exec"
UPGRADE = {"command": ["upgrade"]}


async def test_a_raw_call_is_held_until_its_program_has_ended():
    bench = Bench(UNASKED)
    ran = counting(bench.cluster, 1000)
    assert (await bench.api("POST", EXEC, UPGRADE))["data"]["pid"]
    other = Bench(UNASKED, bench.cluster)
    assert (await other.api("POST", EXEC, UPGRADE)).is_refusal("being carried out")
    assert (await other.call(VM[0], **VM[1])).is_refusal("being carried out")
    assert len(ran) == 1
    bench.cluster.finish_tasks()
    assert (await other.api("POST", EXEC, UPGRADE))["done"]


async def test_the_guard_leaves_a_raw_calls_output_to_its_caller():
    bench = Bench(UNASKED)
    bench.cluster.answer_command([], stdout="the output", seconds=0)
    with Proxmox.demo(bench.cluster) as pve:
        pve.guest("web").write_file("/proc/self/stat", "1 (qemu-ga)")
    pid = (await bench.api("POST", EXEC, UPGRADE))["data"]["pid"]
    assert (await bench.api("POST", EXEC, UPGRADE))["done"]
    status = await bench.api("GET", f"{EXEC}-status", {"pid": pid})
    assert status["data"]["out-data"] == "the output"


async def test_a_shell_may_run_two_scripts_at_once():
    bench = Bench(UNASKED)
    ran = counting(bench.cluster, 1000)
    for script in ("upgrade", "df -h", "upgrade"):
        await bench.api("POST", EXEC, {"command": ["sh"], "input-data": script})
    assert len(ran) == 2


async def test_waiting_asks_again_once_the_server_has_given_up_on_a_program(monkeypatch):
    bench = Bench(UNASKED)
    counting(bench.cluster, 1000)

    async def answer_at_once(job, call):
        return job._so_far(call)

    with monkeypatch.context() as patch:
        patch.setattr(RunningChange, "wait", answer_at_once)
        change = (await bench.call(VM[0], **VM[1], timeoutMs=1))["change"]
    await bench.service.running._changes[0].running
    bench.cluster.finish_tasks()
    assert (await bench.call("wait_task", change=change))["done"]


@pytest.mark.parametrize("again", [["exec", "web", "upgrade"], ["post", EXEC, "--command=upgrade"]])
def test_the_command_does_not_repeat_a_program_that_it_gave_up_on(served, command, again):
    ran = counting(served.cluster, 1000)
    assert command("exec", "--timeout=0", "web", "upgrade").status == 255
    assert "being carried out" in command("--yes", *again).err
    assert len(ran) == 1
    served.cluster.finish_tasks()
    served.cluster.answer_command([], seconds=0)
    assert command("--yes", *again).status == 0


def test_scripts_run_one_program_side_by_side(served, command):
    counting(served.cluster, 0)
    arrived = served.hold("GET", "exec-status")
    served.start(*COMMAND, "exec", "web", "uptime")
    assert arrived.wait(PATIENCE)
    assert command("exec", "web", "uptime").status == 0
    assert [command("post", EXEC, "--command=uptime", "--yes").status for _ in "ab"] == [0, 0]


async def test_a_program_that_could_not_start_is_not_left_in_doubt():
    bench = Bench(UNASKED)
    bench.cluster.remove_program("upgrade")
    assert (await bench.call(VM[0], **VM[1]))["steps"][0]["state"] == "failed"
