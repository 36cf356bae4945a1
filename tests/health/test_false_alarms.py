"""Locks that a task holds, failures that were made good, and backups of nothing."""

import math
import time

import pytest

from proxmox_sdk import Proxmox
from tests.health.clusters import DB, WEB, changing, edited, kinds, only, refusal


def task(kind, id, minutes_ago, status="it broke", upid="x"):
    end = int(time.time()) - 60 * minutes_ago
    row = {"type": kind, "id": str(id), "upid": upid, "status": status}
    return row | {"starttime": end - 5, "endtime": end}


def findings(lab, pve1, pve2=(), edits=None):
    lists = {"/nodes/pve1/tasks": lambda _: pve1, "/nodes/pve2/tasks": lambda _: list(pve2)}
    return edited(lab, lists | (edits or {})).needs_attention()


def test_a_lock_is_no_finding_while_its_task_runs(lab):
    lab.task_seconds = math.inf
    pve = Proxmox.demo(lab)
    pve.nodes("pve1").vzdump.post(vmid=str(WEB), storage="nas")
    assert pve.guest("web").info.lock == "backup"
    assert pve.needs_attention() == []
    lab.finish_tasks()
    lab.set_lock(WEB, "backup")
    assert only(pve.needs_attention()).next_step.startswith("No task is working on it.")


def test_a_lock_that_has_gone_since_the_listing_is_no_finding(lab):
    pve = edited(lab, {"/cluster/resources": changing(f"qemu/{WEB}", lock="backup")})
    assert pve.needs_attention() == []


@pytest.mark.parametrize(
    ("lock", "node", "kind", "id", "count"),
    [
        ("backup", 1, "vzdump", "", 0),
        ("clone", 1, "qmclone", 9000, 0),
        ("migrate", 2, "qmigrate", WEB, 0),
        ("backup", 2, "vzdump", "", 1),
        ("snapshot", 1, "vzdump", "", 1),
        ("backup", 1, "vzdump", DB, 1),
        ("backup", 1, "vncproxy", WEB, 1),
    ],
)
def test_which_task_accounts_for_a_lock(lab, lock, node, kind, id, count):
    lab.set_lock(WEB, lock)
    running = [task(kind, id, 1, "RUNNING")]
    assert len(findings(lab, *((running, []) if node == 1 else ([], running)))) == count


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
    assert kinds(findings(lab, pve1, pve2)) == [("warning", "task")] * count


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
    assert len(findings(lab, tasks, edits=logs)) == count


def add_excluded(lab, vmid=300):
    disk = f"local-lvm:vm-{vmid}-disk-0,backup=0,size=32G"
    lab.add_vm("scratch", vmid=vmid, config={"scsi0": disk})
    lab.add_backup(vmid, storage="nas", age_days=1)


async def test_a_backup_with_no_disks_is_no_backup(client, lab):
    add_excluded(lab)
    finding = only(await client.needs_attention())
    assert str(finding) == "scratch (300) on pve1 has no backup: its latest holds none of its disks"
    await (await client.guest(300)).configure({"scsi0": "local-lvm:vm-300-disk-0,backup=1"})
    assert only(await client.needs_attention()).vmid == 300
    lab.add_backup(300, storage="nas")
    assert await client.needs_attention() == []


def test_the_present_config_stands_in_for_a_backup_that_may_not_be_opened(lab):
    add_excluded(lab)
    pve = edited(lab, {"/nodes/pve1/vzdump/extractconfig": refusal(403, "no")})
    assert "none of its disks" in only(pve.needs_attention()).message


def test_small_backups_of_a_blank_disk_or_a_vm_without_one_count(lab):
    lab.add_vm("netboot", vmid=300, config={"scsi0": None})
    lab.add_backup(300, storage="nas")
    small = lambda rows: [row | {"size": 9000} for row in rows]  # noqa: E731
    assert edited(lab, {"/nodes/pve1/storage/nas/content": small}).needs_attention() == []


def test_only_so_many_backups_are_opened(lab):
    for vmid in range(300, 340):
        add_excluded(lab, vmid)
    lab.add_backup_job(range(300, 340), storage="nas")
    found = Proxmox.demo(lab).needs_attention()
    assert kinds(found) == [("warning", "backup")] * 40 + [("not_checked", "backup")]
    assert sum(each.path.endswith("extractconfig") for each in lab.requests) == 25


def test_an_auditor_learns_of_jobs_that_save_nothing(lab):
    add_excluded(lab)
    lab.add_backup_job([300], storage="nas")
    lab.add_backup_job([WEB], storage="nas")
    first_is_off = {"/cluster/backup": lambda jobs: [jobs[0] | {"enabled": 0}, *jobs[1:]]}
    found = edited(lab, first_is_off, token=lab.add_token({"/": "PVEAuditor"})).needs_attention()
    assert [str(each) for each in found if each.severity == "warning"] == [
        "db (101) on pve2 is only in a backup job that is disabled",
        "dns (200) on pve1 is only in a backup job that is disabled",
        "scratch (300) on pve1 has none of its disks in its backup job",
    ]
