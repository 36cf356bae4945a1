import re

import pytest

from proxmox_sdk.core.process import sync_primitives
from tests.health.clusters import (
    daemon,
    edited,
    every,
    findings_with,
    kinds,
    only,
    refusal,
)


def zfs_device(**fields):
    return lambda pool: pool | {"children": [{"children": [{"name": "/dev/sdb"} | fields]}]}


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
]
IN_ORDER = [
    ("disks/zfs", refusal(500, "zfsutils-linux not installed\n")),
    ("disks/list", every(health="UNKNOWN", wearout="N/A")),
    ("disks/list", every(health="OK", wearout=100)),
    ("disks/list", every(health="SMART Disabled")),
    ("disks/lvmthin", every(metadata_size=0, metadata_used=0)),
    ("services", daemon("systemd-timesyncd", "inactive")),
]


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
