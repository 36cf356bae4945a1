import time

import pytest

from proxmox_sdk import TaskFailedError
from tests.health.clusters import DB, WEB, edited, findings_with_tasks, kinds, only, refusal, task


async def test_repeated_failures_of_a_task_are_one_finding(client, lab):
    web = await client.guest("web")
    for message in ("first", "second"):
        lab.fail_next_task(message)
        with pytest.raises(TaskFailedError):
            await web.stop()
    finding = only(await client.needs_attention())
    assert "task qmstop for web (100) failed on pve1 2 times" in str(finding)
    assert (finding.vmid, str(finding)[-6:]) == (WEB, "second")
    assert "UPID:pve1:" in finding.next_step
    lab.warn_next_task()
    await web.stop()
    await web.start()
    assert await client.needs_attention() == []


def ended(kind, hours_ago, status="failed", took_hours=0):
    end = int(time.time() - hours_ago * 3600)
    row = {"type": kind, "id": "", "status": status, "upid": "UPID:x"}
    return row | {"starttime": end - took_hours * 3600, "endtime": end}


@pytest.mark.parametrize(
    ("row", "count"),
    [
        (ended("aptupdate", 23), 1),
        (ended("aptupdate", 25), 0),
        (ended("vzdump", 1, took_hours=40), 1),
        (ended("qmigrate", 1, "unexpected status"), 1),
        (ended("vzdump", 1, "WARNINGS: 2"), 0),
        (ended("vncproxy", 1), 0),
    ],
)
def test_which_tasks_count_as_failed(lab, row, count):
    assert len(edited(lab, {"/nodes/pve1/tasks": lambda _: [row]}).needs_attention()) == count


def test_a_task_list_that_is_cut_short_says_so(lab):
    pve = edited(lab, {"/nodes/pve1/tasks": lambda _: [ended("vncproxy", 1)] * 1000})
    assert kinds(pve.needs_attention()) == [("not_checked", "task")]


def test_a_task_cannot_put_escape_codes_or_pages_of_text_in_a_finding(lab):
    row = ended("qmstart", 1, "\x1b[2Jbad\nnews" + "!" * 9000)
    message = str(only(edited(lab, {"/nodes/pve1/tasks": lambda _: [row]}).needs_attention()))
    assert message.isprintable()
    assert len(message) < 300


@pytest.mark.parametrize(
    ("pve1", "pve2", "count"),
    [
        ([task("vzdump", WEB, 9), task("vzdump", WEB, 5, "OK")], [], 0),
        ([task("aptupdate", "", 9), task("aptupdate", "", 5, "WARNINGS: 1")], [], 0),
        ([task("vzdump", DB, 9)], [task("vzdump", DB, 5, "OK")], 0),
        ([task("qmshutdown", WEB, 9), task("qmstop", WEB, 5, "OK")], [], 0),
        ([task("qmsnapshot", 555, 9), task("qmdestroy", 555, 5, "OK")], [], 0),
        ([task("qmstart", WEB, 9, "VM 100 already running")], [], 0),
        ([task("vzdump", WEB, 5), task("vzdump", WEB, 9, "OK")], [], 1),
        ([task("vzdump", WEB, 9), task("vzdump", DB, 5, "OK")], [], 1),
        ([task("vzdump", WEB, 9), task("qmsnapshot", WEB, 5, "OK")], [], 1),
        ([task("aptupdate", "", 9)], [task("aptupdate", "", 5, "OK"), task("x", "", 1)], 2),
    ],
    ids=range(10),
)
def test_a_failure_that_has_been_made_good(lab, pve1, pve2, count):
    assert kinds(findings_with_tasks(lab, pve1, pve2)) == [("warning", "task")] * count


@pytest.mark.parametrize(
    ("later", "count"),
    [("--quiet 1 --storage nas", 0), ("--storage far --quiet 1", 1), (None, 1)],
    ids=["the same job", "another job", "its log is gone"],
)
def test_only_the_same_backup_job_makes_its_failure_good(lab, later, count):
    def log(options):
        line = {"n": 1, "t": f"INFO: starting new backup job: vzdump 100 200 {options}"}
        return (lambda _: [line]) if options else refusal(500, "no such task")

    logs = {
        "/nodes/pve1/tasks/bad/log": log("--storage nas --quiet 1"),
        "/nodes/pve1/tasks/good/log": log(later),
    }
    tasks = [task("vzdump", "", 9, "job errors", "bad"), task("vzdump", "", 5, "OK", "good")]
    assert len(findings_with_tasks(lab, tasks, edits=logs)) == count
