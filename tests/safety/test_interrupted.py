"""A signal, a closed stdin and lost output each end with a true account."""

import asyncio
import json
import math
import os
import signal
import sys
from pathlib import Path

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from mcp_adapter.startup.stopping import stop_signal
from proxmox_sdk.cli.changes.interruptions import as_interruptions
from tests.safety.served import COMMAND, PATIENCE, SERVER, Stdio
from tests.safety.test_killed import ARGUMENTS, CLONE, states

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
SIGNALS = [signal.SIGINT, signal.SIGTERM]
HALFWAY = ["done", "done", "running"]


@pytest.fixture(autouse=True)
def ctrl_c_reaches_children():
    """A shell's `&` has its jobs ignore it, and children would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def in_last_step(served):
    return served.hold("GET", "/tasks/", when=lambda: len(served.changes) == 3)


def ended_by(number, process, arrived):
    assert arrived.wait(PATIENCE)
    process.send_signal(number)
    out, err = process.communicate(timeout=PATIENCE)
    assert process.returncode == 128 + number
    assert "Traceback" not in err
    return out, err


@pytest.mark.slow
@pytest.mark.parametrize("number", SIGNALS)
def test_a_signal_in_a_job_of_the_command(served, command, audit, in_last_step, number):
    out, err = ended_by(number, served.start(*COMMAND, *CLONE, "--json"), in_last_step)
    account = json.loads(out)
    assert states(account) == HALFWAY
    assert "Under way: start new: task UPID:" in err
    assert f"The new guest's id is {account['guest']['vmid']}." in err
    assert f"proxmox wait {account['change']}" in err
    last = audit()[-1]
    assert (last["outcome"], last["interrupted"], last["states"]) == ("unknown", True, HALFWAY)
    assert command("wait", account["change"]).status == 0


@pytest.mark.slow
@pytest.mark.parametrize("number", SIGNALS)
def test_a_signal_in_a_bulk_job_whose_first_guest_has_failed(served, audit, number):
    cluster, ids = served.cluster, range(500, 508)
    for vmid in ids:
        cluster.add_vm(f"vm{vmid}", vmid=vmid, node="pve1")
    cluster.set_lock(500, "backup")
    waiting = [served.hold("GET", f":{vmid}:") for vmid in ids[2:6]]
    process = served.start(*COMMAND, "snapshot", *map(str, ids), "one", "--json")
    assert all(each.wait(PATIENCE) for each in waiting)
    out, err = ended_by(number, process, waiting[0])
    expected = ["failed", "done", *["running"] * 4, "not_run", "not_run"]
    steps = json.loads(out)["steps"]
    assert [(step["vmid"], step["state"]) for step in steps] == list(
        zip(ids, expected, strict=True)
    )
    assert "is locked (backup)" in err
    assert (len(served.changes), audit()[-1]["states"]) == (5, expected)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
async def test_a_signal_that_comes_twice_does_not_cut_off_the_account(name):
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)
    with as_interruptions():
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(number)
        assert signal.getsignal(number) == signal.SIG_IGN
    with stop_signal() as status:
        signal.raise_signal(number)
        assert (await status, signal.getsignal(number)) == (128 + number, signal.SIG_IGN)
    signal.signal(number, before)


def test_a_signal_in_a_raw_call_whose_reply_has_not_come(served):
    arrived = served.hold("POST", "/stop", carried_out=True)
    process = served.start(*COMMAND, "post", "/nodes/pve1/qemu/100/status/stop")
    _, err = ended_by(signal.SIGTERM, process, arrived)
    assert "Unknown: send POST /nodes/pve1/qemu/100/status/stop" in err


@pytest.mark.slow
@pytest.mark.parametrize("number", SIGNALS)
def test_a_signal_in_a_call_from_a_shell(served, audit, in_last_step, number):
    process = served.start(*SERVER, "call", "clone_guest", json.dumps(ARGUMENTS))
    result = json.loads(ended_by(number, process, in_last_step)[0])
    assert (result["done"], states(result), audit()[-1]["states"]) == (False, HALFWAY, HALFWAY)


@pytest.mark.slow
@pytest.mark.parametrize("number", [*SIGNALS, None])
def test_a_server_that_is_stopped_in_a_job(served, audit, in_last_step, number):
    server = Stdio(served)
    server.call("clone_guest", ARGUMENTS)
    assert in_last_step.wait(PATIENCE)
    if number:
        server.process.send_signal(number)
        assert states(server.result()) == HALFWAY
    else:
        server.process.stdin.close()
    assert server.process.wait(PATIENCE) == (128 + number if number else 0)
    assert "Under way: start new" in server.process.stderr.read()
    assert (audit()[-1]["interrupted"], audit()[-1]["states"]) == (True, HALFWAY)


@pytest.mark.slow
def test_a_server_on_http_that_is_stopped_in_a_job(served, audit, in_last_step):
    server = served.start(*SERVER, "--transport=http", "--port=0", "--bearer-key=k")
    url = server.stderr.readline().split()[-1]

    async def call():
        async with (
            httpx2.AsyncClient(headers={"Authorization": "Bearer k"}, timeout=PATIENCE) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            await client.list_tools()
            calling = asyncio.create_task(client.call_tool("clone_guest", ARGUMENTS))
            _, err = await asyncio.to_thread(ended_by, signal.SIGTERM, server, in_last_step)
            return err, (await calling).structured_content

    err, result = asyncio.run(call())
    assert ("Under way: start new" in err, states(result)) == (True, HALFWAY)
    assert audit()[-1]["states"] == HALFWAY


@pytest.mark.slow
def test_a_cancelled_call_ends_with_the_same_account(served, tool, audit):
    served.cluster.task_seconds = math.inf
    server = Stdio(served)
    arrived = served.hold("GET", "/log", carried_out=True)
    server.call("clone_guest", ARGUMENTS)
    assert arrived.wait(PATIENCE)
    server.send("notifications/cancelled", {"requestId": 1})
    server.call("overview", {}, id=2)
    server.result()
    served.cluster.finish_tasks()
    served.closing.set()
    assert states(tool("wait_task").data) == ["done", "not_run", "not_run"]
    last = [line for line in audit() if line["tool"] == "clone_guest"][-1]
    assert (last["interrupted"], served.changes) == (True, ["qemu_clone_post"])


@pytest.mark.slow
def test_one_ctrl_c_ends_an_idle_server_quietly(served):
    server = Stdio(served).process
    server.send_signal(signal.SIGINT)
    assert (server.wait(PATIENCE), server.stderr.read()) == (130, "")


@pytest.fixture(params=["full", "broken", "closed"])
def lost_output(request):
    if request.param == "closed":
        yield {"preexec_fn": lambda: os.close(1)}
    elif request.param == "broken":
        reader, writer = os.pipe()
        os.close(reader)
        yield {"stdout": writer}
        os.close(writer)
    elif Path("/dev/full").exists():
        with Path("/dev/full").open("w") as full:
            yield {"stdout": full}
    else:
        pytest.skip("needs /dev/full")


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        [*COMMAND, "stop", "web"],
        [*SERVER, "call", "power_guest", '{"guest": "web", "action": "stop"}'],
    ],
    ids=["command", "call"],
)
def test_a_change_succeeds_while_its_output_is_lost(served, lost_output, arguments):
    process = served.start(*arguments, **lost_output)
    _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, served.changes) == (0, ["qemu_status_stop_post"])
    assert "Traceback" not in err
    assert "Exception" not in err


@pytest.mark.parametrize("lost_output", ["full"], indirect=True)
def test_a_read_whose_output_is_lost_has_failed(served, lost_output):
    process = served.start(*COMMAND, "guests", "--json", **lost_output)
    _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "No space left" in err) == (1, True)
