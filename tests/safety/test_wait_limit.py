"""`--wait` bounds a whole call, whatever the server does."""

import pytest

from mcp_adapter import invocation

STOP = {"guest": "web", "action": "stop"}


@pytest.fixture(autouse=True)
def short_limit(served, tool, monkeypatch):
    """A held request is never answered, so a call that comes back at all has been cut off."""
    tool("power_guest", {"guest": "web", "action": "start"})  # Loads the code.
    monkeypatch.setattr(invocation, "_TIME_TO_START", 2)


@pytest.mark.parametrize(("name", "arguments"), [("overview", {}), ("power_guest", STOP)])
def test_a_dripping_read(served, tool, name, arguments):
    served.hold("GET", "/cluster/resources", drip=True)
    run = tool(name, arguments, "--wait=0.1")
    assert (run.status, served.changes) == (1, [])
    assert "raise --wait" in run.data["problem"]


def test_a_change_that_gets_no_reply(served, tool):
    served.hold("POST", "/stop", carried_out=True, drip=True)
    run = tool("power_guest", STOP, "--wait=0.1")
    assert (run.status, run.data["steps"][0]["state"]) == (3, "unknown")
    told = tool("wait_task", {"change": run.data["change"]}).data
    assert (told["done"], "may be its own, and ended with OK" in told["problem"]) == (False, True)


def test_a_dripping_task(served, tool):
    for _ in range(2):
        served.hold("GET", "/tasks/", drip=True)
    task = tool("power_guest", STOP, "--wait=0.1").data["task"]
    waited = tool("wait_task", {"upid": task["upid"]}, "--wait=0.1").data
    assert (waited["done"], waited["task"]["status"]) == (False, "unknown")


def test_a_command_with_a_longer_timeout_of_its_own(served, tool):
    served.cluster.answer_command([], seconds=1000)
    arguments = {"vmid": 100, "command": "upgrade", "timeoutMs": 900_000}
    run = tool("proxmox-execute-vm-command", arguments, "--wait=0.1")
    assert (run.status, run.data["steps"][0]["state"]) == (3, "running")
