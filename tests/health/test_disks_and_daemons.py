import re
import time

import pytest

from proxmox_sdk.core.process import sync_primitives
from tests.health.clusters import DNS, WEB, changing, edited, kinds, only, refusal

HOUR = 3600


def every(**fields):
    return lambda rows: [row | fields for row in rows]


def daemon(name, state):
    return lambda rows: [*rows, {"service": name, "active-state": state, "unit-state": "enabled"}]


def zfs_device(**fields):
    return lambda pool: pool | {"children": [{"children": [{"name": "/dev/sdb"} | fields]}]}


def replication(hours_late, **fields):
    due = int(time.time() - hours_late * HOUR)
    return every(**{"next_sync": due, "last_sync": due - 900, "last_try": due - 900} | fields)


TROUBLES = [
    ("disks/zfs", every(health="DEGRADED"), "critical", "ZFS pool tank on pve1 is DEGRADED"),
    ("disks/zfs/tank", lambda p: p | {"errors": "2 data errors"}, "critical", "damaged data"),
    ("disks/zfs/tank", zfs_device(cksum=7), "warning", "checksum errors: /dev/sdb"),
    ("disks/list", every(health="FAILED!"), "critical", "DEMO-pve1) on pve1 fails its SMART"),
    ("disks/list", every(health="FAILURE PREDICTION THRESHOLD EXCEEDED"), "critical", "SMART"),
    ("disks/list", every(wearout="0"), "warning", "0% of its rated writes left"),
    ("disks/lvmthin", every(metadata_size=100, metadata_used=96), "critical", "is 96% full"),
    ("disks/lvmthin", every(metadata_size=100, metadata_used=80), "warning", "pool pve/data"),
    ("services", daemon("pvescheduler", "inactive"), "warning", "no scheduled backup"),
    ("services", daemon("chrony", "failed"), "warning", "chrony on pve1 has failed"),
    ("replication", replication(72), "warning", "has stopped running (last success: 3 days ago)"),
    ("replication", replication(50, pid=77), "warning", "has been running for 2 days"),
]
IN_ORDER = [
    ("disks/zfs", refusal(500, "zfsutils-linux not installed\n")),
    ("disks/list", every(health="UNKNOWN", wearout="N/A")),
    ("disks/list", every(health="OK", wearout=100)),
    ("disks/list", every(health="SMART Disabled")),
    ("disks/lvmthin", every(metadata_size=0, metadata_used=0)),
    ("services", daemon("systemd-timesyncd", "inactive")),
    ("replication", replication(0.1)),
    ("replication", replication(72, disable=1)),
    ("replication", replication(0, next_sync=1, remove_job="full")),
    ("replication", lambda rows: replication(3)(rows) + replication(3, pid=77)(rows)),
]


def findings_with(lab, path, edit):
    lab.add_storage("tank", type="zfspool")
    lab.add_replication(WEB, "pve2")
    return edited(lab, {f"/nodes/pve1/{path}": edit}).needs_attention()


@pytest.mark.parametrize(("path", "edit", "severity", "words"), TROUBLES)
def test_each_trouble_is_a_finding(lab, path, edit, severity, words):
    finding = only(findings_with(lab, path, edit))
    assert (finding.severity, finding.node) == (severity, "pve1")
    assert words in finding.message


@pytest.mark.parametrize(("path", "edit"), IN_ORDER)
def test_what_only_looks_like_trouble(lab, path, edit):
    assert findings_with(lab, path, edit) == []


def test_a_disk_that_hangs_does_not_hide_the_pools(lab):
    edits = {
        "/nodes/pve1/disks/list": refusal(596, "Connection timed out"),
        "/nodes/pve1/disks/zfs": lambda _: [{"name": "tank", "health": "SUSPENDED"}],
    }
    found = edited(lab, edits).needs_attention()
    assert kinds(found) == [("critical", "disk"), ("not_checked", "disk")]


@pytest.mark.parametrize(
    ("row_id", "words"),
    [("node/pve2", "root file system of pve2"), (f"lxc/{DNS}", "root disk of dns (200)")],
)
def test_a_full_root(lab, row_id, words):
    pve = edited(lab, {"/cluster/resources": changing(row_id, disk=98, maxdisk=100)})
    assert words in only(pve.needs_attention()).message


def test_a_root_that_is_a_storage_is_one_finding(lab):
    node, local = (changing(id, disk=98, maxdisk=100) for id in ("node/pve2", "storage/pve2/local"))
    pve = edited(lab, {"/cluster/resources": lambda rows: node(local(rows))})
    assert only(pve.needs_attention()).storage == "local"


def test_the_cache_of_zfs_is_not_a_lack_of_memory(lab):
    lab.set_node("pve3", memory_used=0.95)
    edit = lambda rows: [row | {"arcsize": row["memtotal"] / 2} for row in rows]  # noqa: E731
    assert edited(lab, {"/nodes/pve3/rrddata": edit}).needs_attention() == []


@pytest.mark.parametrize(("hours_left", "count"), [(100, 0), (20, 1)])
def test_a_certificate_that_is_issued_for_six_days(lab, hours_left, count):
    end = int(time.time()) + hours_left * HOUR
    row = {"filename": "pveproxy-ssl.pem", "notbefore": end - 144 * HOUR, "notafter": end}
    pve = edited(lab, {"/nodes/pve1/certificates/info": lambda _: [row]})
    assert len(pve.needs_attention()) == count


@pytest.mark.parametrize(("number", "count"), [("230", 0), ("233", 1)])
def test_a_wear_indicator_that_may_count_up_is_not_believed(lab, number, count):
    attributes = [{"id": number, "name": "Media_Wearout_Indicator", "value": 1}]
    edits = {
        "/nodes/pve1/disks/list": lambda rows: [rows[0] | {"wearout": 1}],
        "/nodes/pve1/disks/smart": lambda _: {"health": "PASSED", "attributes": attributes},
    }
    assert len(edited(lab, edits).needs_attention()) == count


def test_a_disk_that_hangs_is_asked_once_and_last(lab, monkeypatch):
    monkeypatch.setattr(sync_primitives, "sleep", lambda seconds: None)
    pve = edited(lab, {"/nodes/pve1/disks/list": refusal(596, "Connection timed out")})
    pve.with_options(retries=2).needs_attention()
    asked = [each.path for each in lab.requests if re.match("/nodes/pve1/(disks|serv)", each.path)]
    assert asked.index("/nodes/pve1/disks/list") == len(asked) - 1


def test_disks_can_be_left_asleep(lab):
    pve = edited(lab, {"/nodes/pve1/disks/lvmthin": every(metadata_size=100, metadata_used=96)})
    assert "thin pool" in only(pve.needs_attention(smart=False)).message
    assert not [each for each in lab.requests if each.path.endswith("/disks/list")]
