"""What cannot be seen never reads as healthy."""

import pytest

from proxmox_sdk import AuthenticationError, Proxmox
from proxmox_sdk.workflows.preflight.privileges import Privileges
from tests.health.clusters import DB, WEB, edited, kinds, refusal


async def test_a_node_that_dies_after_the_listing_is_named_as_unreachable(on_demo, lab):
    lab.before_next("access_permissions_get", lambda: lab.set_node("pve2", online=False))
    findings = await on_demo(lab, retries=0).needs_attention(snapshot_days=30)
    assert [each.check for each in findings] == [
        "disk",
        "certificate",
        "task",
        "snapshot",
        "unused_disk",
    ]
    assert all("pve2 is unreachable" in str(each) for each in findings)


def test_every_request_that_fails_is_reported(lab):
    lab.set_ha(DB, "started")
    lab.add_replication(WEB, "pve2")
    lab.add_vm("new")
    before = Proxmox.demo(lab).needs_attention(backup_days=0, snapshot_days=30)
    assert "not_checked" not in {each.severity for each in before}
    paths = {each.path for each in lab.requests} - {"/cluster/resources"}
    # The third node has no guest whose backups it could hold.
    paths.remove("/nodes/pve3/storage/local/content")
    # It only adds a remark to findings that stand without it.
    paths.remove("/cluster/backup-info/not-backed-up")
    assert len(paths) > 15
    for path in paths:
        pve = edited(lab, {path: refusal(500, "it broke")})
        findings = pve.needs_attention(backup_days=0, snapshot_days=30)
        assert any(f.severity == "not_checked" and "it broke" in str(f) for f in findings), path


def test_without_the_listing_there_is_an_error_and_no_report(lab):
    with pytest.raises(AuthenticationError):
        Proxmox.demo(lab, token="nobody@pve!ci=wrong").needs_attention()


async def test_a_token_without_acls(on_demo, lab):
    pve = on_demo(lab, token=lab.add_token({}))
    findings = {each.check: each for each in await pve.needs_attention()}
    assert findings.keys() == {
        "quorum",
        "guest",
        "ceph",
        "disk",
        "storage",
        "memory",
        "task",
        "unused_disk",
    }
    assert {each.severity for each in findings.values()} == {"not_checked"}
    assert "VM.Audit" in str(findings["guest"])
    assert "privilege separation" in findings["guest"].next_step
    overview = await pve.overview()
    assert overview.unavailable.keys() == {"quorum", "nodes", "guests", "storages"}
    assert "incomplete" in str(overview)


@pytest.mark.parametrize(
    ("grants", "check"),
    [
        ({"/vms": "NoAccess"}, "guest"),
        ({"/vms": "NoAccess", f"/vms/{WEB}": "Administrator"}, "guest"),
        ({f"/vms/{WEB}": "VM.Console"}, "guest"),
        ({"/storage/local-lvm": "Datastore.AllocateSpace"}, "storage"),
    ],
)
async def test_a_filtered_list_is_reported(on_demo, lab, grants, check):
    pve = on_demo(lab, token=lab.add_token({"/": "Administrator"} | grants))
    assert kinds(await pve.needs_attention()) == [
        ("not_checked", check),
        ("not_checked", "unused_disk"),
    ]


async def test_no_access_to_one_node(on_demo, lab):
    token = lab.add_token({"/": "Administrator", "/nodes/pve3": "NoAccess"})
    findings = await on_demo(lab, token=token).needs_attention()
    assert kinds(findings) == [("not_checked", each) for each in ("disk", "memory", "task")]
    assert all("pve3" in str(each) for each in findings)


def test_a_privilege_is_held_where_its_key_is_and_inherited_only_if_it_propagates():
    held = Privileges({"/vms": {"VM.Audit": False}, "/vms/100": {"VM.Backup": False}})
    assert held.holds("VM.Backup", "/vms", 100)
    assert not held.holds("VM.Audit", "/vms", 101)
    assert not held.holds_throughout("VM.Audit", "/vms")
