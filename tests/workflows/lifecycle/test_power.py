import math

import pytest

from proxmox_sdk import (
    InvalidRequestError,
    OutcomeUnknownError,
    TaskFailedError,
    TaskTimeoutError,
)
from tests.workflows.jobs import (
    DNS,
    WEB,
    writes,
    written,
)


@pytest.mark.parametrize(
    ("name", "action", "status"),
    [
        ("db", "start", "running"),
        ("files", "start", "running"),
        ("web", "shutdown", "stopped"),
        ("dns", "shutdown", "stopped"),
        ("web", "stop", "stopped"),
        ("dns", "stop", "stopped"),
        ("web", "reboot", "running"),
        ("dns", "reboot", "running"),
        ("web", "reset", "running"),
        ("web", "suspend", "paused"),
    ],
)
async def test_power_actions(client, lab, name, action, status):
    guest = await client.guest(name)
    result = await getattr(guest, action)()
    assert (result.changed, result.guest.status, guest.status) == (True, status, status)
    assert [each.path.rpartition("/")[2] for each in writes(lab)] == [action]
    assert len(result.tasks) == 1


async def test_the_requests_of_a_start(client, lab):
    db = await client.guest("db")
    lab.requests.clear()
    assert str(await db.start()) == "started db (101) on pve2"
    look = ["qemu_status_current_get", "qemu_config_get"]
    assert [each.operation for each in lab.requests] == [
        *look,
        "qemu_status_start_post",
        "node_tasks_status_get",
        *look,
    ]


@pytest.mark.parametrize("action", ["resume", "start"])
async def test_a_paused_vm_goes_on(client, lab, action):
    web = await client.guest("web")
    await web.suspend()
    assert (await web.power(action)).guest.status == "running"
    assert written(lab)[-1] == "qemu_status_resume_post"


@pytest.mark.parametrize(
    ("name", "action"), [("web", "start"), ("web", "resume"), ("db", "stop"), ("files", "shutdown")]
)
async def test_the_state_that_it_has_is_no_error(client, lab, name, action):
    result = await (await client.guest(name)).power(action)
    assert not result.changed
    assert "already" in result.summary
    assert written(lab) == []


@pytest.mark.parametrize(
    ("name", "action", "cause"),
    [
        ("debian", "start", "template"),
        ("dns", "reset", "no reset"),
        ("db", "reboot", "is stopped"),
        ("web", "halt", "one of"),
    ],
)
async def test_what_cannot_be_done(client, lab, name, action, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        await (await client.guest(name)).power(action)
    assert written(lab) == []


async def test_shutdown_options(client, lab):
    await (await client.guest("web")).shutdown(grace=30, force=True)
    assert writes(lab)[0].params == {"timeout": "30", "forceStop": "1"}


@pytest.mark.parametrize("vmid", [WEB, DNS])
async def test_ha_power_waits_for_the_guest(client, lab, vmid):
    lab.set_ha(vmid, "started")
    lab.task_seconds = 0.01
    guest = await client.guest(vmid)
    stopped = await guest.stop()
    assert ":hastop:" in stopped.tasks[0]
    assert stopped.guest.status == "stopped"
    assert (await guest.start()).guest.status == "running"


async def test_a_failed_task_is_an_error(client, lab):
    lab.fail_next_task("start failed: QEMU exited with code 1")
    with pytest.raises(TaskFailedError, match="QEMU exited with code 1"):
        await (await client.guest("db")).start()


async def test_a_warning_is_success(client, lab):
    lab.warn_next_task("no efidisk configured")
    result = await (await client.guest("db")).start()
    assert (result.changed, result.warnings) == (True, ("no efidisk configured",))


async def test_a_timeout_hands_over_the_task(client, lab):
    lab.task_seconds = math.inf
    with pytest.raises(TaskTimeoutError) as caught:
        await (await client.guest("db")).start(timeout=0)
    assert ":qmstart:101:" in caught.value.upid


async def test_a_task_that_cannot_be_followed_has_an_unknown_outcome(client, lab):
    lab.fail_next_request(403, "Permission check failed", operation="node_tasks_status_get")
    with pytest.raises(OutcomeUnknownError, match="qmstart"):
        await (await client.guest("db")).start()


async def test_trouble_reading_back_does_not_hide_success(client, lab):
    db = await client.guest("db")
    lab.before_next(
        "qemu_status_start_post",
        lambda *_: lab.fail_next_request(500, "busy", operation="qemu_status_current_get"),
    )
    result = await db.start()
    assert result.changed
    assert result.guest.status == "unknown"
    assert "could not be read back" in result.warnings[0]
