"""A job that is cut short says how far it got, and tells each step as it goes."""

import asyncio
import json
import math
import pickle
import signal
import sys
import threading

import pytest

from proxmox_sdk import AsyncProxmox, DeadlineError, IncompleteJobError, Proxmox, TaskTimeoutError
from proxmox_sdk.core import deadlines
from proxmox_sdk.workflows import account_of
from tests.workflows.jobs import DB, WEB, writes, written

CLONE = {"name": "copy", "cores": 3, "start": True}


def operations(steps):
    return [step.operation for step in steps]


async def test_each_step_is_told_before_it_is_sent_and_when_it_is_accepted_and_done(client, lab):
    told = []
    plan = await (await client.guest("debian")).plan.clone(**CLONE)
    copy = await plan.run(on_step=lambda event: told.append((event, len(writes(lab)))))
    total = len(plan.steps)
    assert [(event.number, event.state, sent) for event, sent in told] == [
        (number, state, number - (state == "sending"))
        for number in range(1, total + 1)
        for state in ("sending", "accepted", "done")
    ]
    assert {(event.total, event.guest.vmid) for event, _ in told} == {(total, copy.vmid)}
    assert told[1][0].upid == copy.creation.tasks[0]
    assert (plan.account.state, plan.account.done) == ("succeeded", copy.creation.steps)


async def test_a_step_that_cannot_be_noted_is_not_sent(client, lab):
    def note(event):
        raise OSError("the disk is full")

    with pytest.raises(OSError, match="full") as caught:
        await (await client.guest("db")).start(on_step=note)
    assert writes(lab) == []
    assert operations(account_of(caught.value).not_run) == ["qemu_status_start_post"]


async def test_a_job_that_fails_halfway_carries_its_account(client, lab):
    lab.fail_next_task("no memory", type="qmstart")
    told = []
    with pytest.raises(IncompleteJobError) as caught:
        await (await client.guest("debian")).clone(**CLONE, on_step=told.append)
    account = account_of(pickle.loads(pickle.dumps(caught.value)))
    assert (account.state, account.failed.operation) == ("failed", "qemu_status_start_post")
    assert (account.done, account.under_way, account.not_run) == (caught.value.done, None, ())
    assert (told[-1].state, "no memory" in told[-1].problem) == ("failed", True)
    assert json.loads(json.dumps(account.to_dict()))["guest"]["name"] == "copy"


async def test_a_cancellation_carries_the_account_through_asyncios_timeout(lab):
    lab.task_seconds = math.inf
    template = await AsyncProxmox.demo(lab).guest("debian")

    async def clone():
        async with asyncio.timeout(None) as limit:
            await template.clone(**CLONE, on_step=lambda event: event.upid and limit.reschedule(0))

    with pytest.raises(TimeoutError) as caught:
        await clone()
    account = account_of(caught.value)
    assert (account.state, account.under_way.operation) == ("interrupted", "qemu_clone_post")
    assert ":qmclone:" in account.task
    assert operations(account.not_run)[-1] == "qemu_status_start_post"
    assert f"copy ({writes(lab)[0].params['newid']}) may yet appear" in str(account)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal to a thread")
def test_ctrl_c_stops_the_threads_of_a_bulk_job_whose_task_never_ends(lab, monkeypatch, request):
    monkeypatch.undo()  # The pauses that a real worker is woken from.
    lab.task_seconds = math.inf
    workers = []
    # A test run in the background starts with Ctrl-C ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous))

    def interrupt(event):
        if event.state == "accepted":
            workers.append(threading.current_thread())
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as caught:
        Proxmox.demo(lab).snapshot_guests("all", guests=[WEB, DB], concurrency=1, on_step=interrupt)
    workers[0].join()
    first, second = account_of(caught.value).parts
    assert (first.guest.vmid, ":qmsnapshot:" in first.task) == (WEB, True)
    assert (second.state, len(second.not_run), len(writes(lab))) == ("planned", 1, 1)


@pytest.mark.parametrize(
    ("read", "late"), [("qemu_config_get", 0.5), ("qemu_status_current_get", 9)]
)
async def test_the_timeout_counts_the_planning(client, lab, monkeypatch, read, late):
    now = [0]
    monkeypatch.setattr(deadlines, "monotonic", lambda: now[0])
    guest = await client.guest("db")
    lab.before_next(read, lambda: now.insert(0, 60 + late))
    with pytest.raises(DeadlineError, match="Nothing was changed"):
        await guest.start(timeout=60)
    assert writes(lab) == []


async def test_with_no_time_at_all_a_job_takes_its_first_step_and_does_not_wait(client, lab):
    lab.task_seconds = math.inf
    with pytest.raises(TaskTimeoutError, match="Not run"):
        await (await client.guest("debian")).clone(**CLONE, timeout=0)
    assert written(lab) == ["qemu_clone_post"]
