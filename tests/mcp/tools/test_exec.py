import subprocess

import pytest

from tests.mcp.bench import UNASKED, Bench

VM, CONTAINER = "proxmox-execute-vm-command", "proxmox-execute-container-command"


def recording(flags):
    bench, ran = Bench(flags), []

    def answer(vmid, argv, stdin):
        ran.append(list(argv))
        return subprocess.CompletedProcess(argv, 0, "fine\n", "")

    bench.cluster.on_command(answer)
    return bench, ran


@pytest.mark.parametrize(
    ("tool", "vmid", "command", "argv"),
    [
        (VM, 100, "ls -l 'a b' '|' #c", ["ls", "-l", "a b", "|", "#c"]),
        (VM, 100, r"find -exec ls {} \;", ["find", "-exec", "ls", "{}", ";"]),
        (VM, 100, r'"C:\My Tools\a.exe" D:\b', [r"C:\My Tools\a.exe", r"D:\b"]),
        (CONTAINER, 200, "ls | wc", ["/bin/sh", "-c", "ls | wc"]),
    ],
)
async def test_a_command_arrives_as_it_was_meant(tool, vmid, command, argv):
    bench, ran = recording("--access full")
    answer = await bench.confirmed(tool, vmid=vmid, command=command)
    wanted = {"success": True, "exitCode": 0, "output": "fine\n", "error": "", "node": "pve1"}
    assert answer.items() >= (wanted | {"vmid": vmid, "command": command}).items()
    assert ran == [argv]
    [sending] = [line for line in bench.audit if line["outcome"] == "sending"]
    assert (sending["arguments"]["command"], sending["risk"]) == (argv, "exec")


@pytest.mark.parametrize(
    ("tool", "arguments", "told"),
    [
        (VM, {"vmid": 100, "command": "ls | wc"}, "No shell"),
        (VM, {"vmid": 100, "command": "ls 'a"}, "cannot be split"),
        (VM, {"vmid": 100, "command": " "}, "empty"),
        (VM, {"vmid": 200, "command": "ls"}, CONTAINER),
        (VM, {"vmid": 103, "command": "ls"}, "is stopped"),
        (CONTAINER, {"vmid": 100, "command": "ls"}, VM),
        (CONTAINER, {"vmid": 200, "node": "pve2", "command": "ls"}, "is on pve1"),
    ],
)
async def test_what_cannot_run_says_why(tool, arguments, told):
    bench, ran = recording(UNASKED)
    answer = await bench.call(tool, **arguments)
    assert answer.is_refusal(told)
    assert (answer["success"], told in answer["error"], ran) == (False, True, [])


@pytest.mark.parametrize(("tool", "vmid"), [(VM, 100), (CONTAINER, 200)])
async def test_an_allow_list_permits_only_its_programs_with_no_shell(tool, vmid):
    bench, ran = recording(f"{UNASKED} --exec-allow uptime,df")
    for command in ("reboot", "/tmp/df", "df;reboot", "sh -c df", "df é", "df && reboot"):
        assert (await bench.call(tool, vmid=vmid, command=command)).is_refusal("--exec-allow")
    assert (await bench.call(tool, vmid=vmid, command="df $(reboot) `a`"))["success"]
    assert ran == [["df", "$(reboot)", "`a`"]]


async def test_an_allow_list_closes_the_other_ways():
    bench = Bench(f"{UNASKED} --exec-allow uptime")
    script = {"hookscript": "local:snippets/a"}
    for answer in (
        await bench.api("POST", "/nodes/pve1/qemu/100/agent/exec", {"command": ["uptime"]}),
        await bench.api("PUT", "/nodes/pve1/qemu/100/config", script),
        await bench.call("create_guest", kind="vm", name="a", config=script),
    ):
        assert answer.is_refusal("--exec-allow")
    assert bench.changes == []


async def test_a_failure_a_flood_and_a_timeout():
    bench = Bench(UNASKED)
    bench.cluster.answer_command(["bad"], stderr="no", returncode=3)
    bench.cluster.answer_command(["loud"], stdout="x" * 100_000 + "end")
    bench.cluster.answer_command(["slow"], seconds=60)
    bad = await bench.call(VM, vmid=100, command="bad")
    assert (bad.is_error, bad["success"], bad["exitCode"], bad["error"]) == (True, False, 3, "no")
    loud = await bench.call(VM, vmid=100, command="loud")
    assert (loud["outTruncated"], loud["errTruncated"], loud["output"][-3:]) == (True, False, "end")
    slow = await bench.call(VM, vmid=100, command="slow", timeoutMs=1)
    assert slow.is_refusal("still running")
    assert bench.audit[-1]["outcome"] == "unknown"
