"""The checks against what we did not write: fakepve, and replies recorded from real clusters."""

import pytest

from proxmox_sdk import Proxmox
from tests.health.clusters import edited, kinds
from tests.reference import corpus, needs_shared


@pytest.fixture
def pve(fakepve, fakepve_url, fakepve_cafile):
    fakepve.add_vm(100, "web", status="running")
    fakepve.add_node("pve2")
    fakepve.add_node("pve3")
    fakepve.apitokens["root@pam!ci"] = "secret"
    with Proxmox(fakepve_url, token="root@pam!ci=secret", verify=fakepve_cafile) as client:
        yield client


def test_on_fakepve(pve, fakepve):
    before = set(kinds(pve.needs_attention()))
    assert "critical" not in dict(before)
    assert ("warning", "backup") in before
    fakepve.snapshot_lock(100)
    fakepve.set_node_offline("pve2")
    fakepve.lose_quorum()
    fakepve.ceph_slow(0)
    assert set(kinds(pve.needs_attention())) - before == {
        ("critical", "quorum"),
        ("critical", "node"),
        ("warning", "ceph"),
        ("warning", "lock"),
        ("not_checked", "node"),
        ("not_checked", "unused_disk"),
    }
    overview = pve.overview()
    assert (overview.quorate, overview.guests.running) == (False, 1)
    assert [node.name for node in overview.nodes if node.mem is None] == ["pve2"]


def test_a_ceph_that_does_not_answer_on_fakepve(pve, fakepve):
    fakepve.ceph_down()
    assert ("not_checked", "ceph") in kinds(pve.needs_attention())


def recorded(path):
    rows = (each for each in corpus() if each["path"] == path and each["status"] == 200)
    return [each["body"]["data"] for each in rows if each["method"] == "GET"]


@needs_shared
@pytest.mark.parametrize(
    "path",
    ["/cluster/status", "/cluster/ha/status/current", "/nodes/{node}/tasks"],
)
def test_recorded_replies_of_sound_clusters_raise_no_alarm(lab, path):
    lab.set_ha(101, "started")
    assert recorded(path)
    for data in recorded(path):
        edits = {path.format(node="pve1"): lambda _, data=data: data}
        assert edited(lab, edits).needs_attention() == []


@needs_shared
def test_recorded_ceph_status(lab):
    assert recorded("/cluster/ceph/status")
    for data in recorded("/cluster/ceph/status"):
        findings = edited(
            lab, {"/cluster/ceph/status": lambda _, data=data: data}
        ).needs_attention()
        assert bool(findings) == (data["health"]["status"] != "HEALTH_OK")


@needs_shared
def test_recorded_listings(lab):
    assert recorded("/cluster/resources")
    for rows in recorded("/cluster/resources"):
        pve = edited(lab, {"/cluster/resources": lambda _, rows=rows: rows})
        counts = pve.overview().guests
        assert counts.total + counts.templates == sum("vmid" in row for row in rows)
        locked = {each.vmid for each in pve.needs_attention() if each.check == "lock"}
        assert locked == {row["vmid"] for row in rows if row.get("lock")}


@needs_shared
def test_recorded_privileges(lab):
    blind = {
        any(each.check == "guest" for each in findings): "/vms" not in data
        for data in recorded("/access/permissions")
        for findings in [
            edited(lab, {"/access/permissions": lambda _, d=data: d}).needs_attention()
        ]
    }
    assert blind == {True: True, False: False}
