"""Somebody may delete what is reported, so most of these are about what is not."""

import math

import pytest

from proxmox_sdk import InvalidRequestError, Proxmox, catalog
from proxmox_sdk.safety import Policy
from tests.health.clusters import (
    DB,
    DNS,
    WEB,
    add_unused_disk,
    change_config,
    edited,
    only,
    refusal,
)

STRAY = "local-lvm:vm-150-disk-0"
WEBS_SECOND = "local-lvm:vm-100-disk-1"


@pytest.fixture(params=["quick", "all"])
def found(request, lab):
    def find(pve=None):
        findings = (pve or Proxmox.demo(lab)).needs_attention(unused_disks=request.param)
        return [each for each in findings if each.check == "unused_disk"]

    return find


@pytest.mark.parametrize("vmid", [WEB, DNS])
def test_a_detached_disk_is_found_and_its_action_clears_it(lab, found, vmid):
    assert found() == []
    add_unused_disk(lab, vmid)
    finding = only(found())
    assert f"has an unused disk, unused0 (local-lvm:vm-{vmid}-disk-1)" in str(finding)
    assert (finding.severity, finding.vmid, finding.storage) == ("warning", vmid, "local-lvm")
    action = finding.next_action
    Proxmox.demo(lab).plan_job(catalog.job(action.name), action.arguments).run()
    assert found() == []


async def test_an_orphan_is_hedged_and_no_deletion_is_offered(client, lab):
    lab.add_storage("pool", type="rbd")
    lab.add_volume("pool:vm-150-disk-0")
    lab.add_volume(WEBS_SECOND)
    owned, stray = await client.needs_attention()
    assert str(owned) == f"{WEBS_SECOND} on pve1 may be orphaned: no guest of this cluster names it"
    assert str(stray).startswith("pool:vm-150-disk-0 may be orphaned")
    assert "no guest 150" in str(stray)
    assert "other cluster" in stray.next_step
    assert {catalog.get(each.next_action.name).method for each in (owned, stray)} == {"GET"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "config",
    [
        {"scsi1": f"{STRAY},size=8G"},
        {"scsi1": f"size=8G,file={STRAY}"},
        {"vmstate": STRAY},
        {"scsi1": f"{STRAY}/vm-300-disk-5"},
        {"scsi1": "/dev/pve/vm-150-disk-0,size=8G"},
        {"scsi1": "/dev/mapper/pve-vm--150--disk--0"},
        {"args": "-drive if=none,file=/dev/zvol/tank/vm-150-disk-0"},
    ],
    ids=str,
)
@pytest.mark.parametrize("where", ["config", "snapshot", "pending"])
def test_any_mention_by_any_guest_is_a_use(lab, found, config, where):
    lab.add_volume(STRAY)
    lab.add_vm("other", vmid=300, config=config if where == "config" else {})
    lab.add_snapshot(300, "old")
    rows = [{"key": key, "pending": value} for key, value in config.items()]
    edits = {
        "snapshot": {"/nodes/pve1/qemu/300/config": lambda data: data | config},
        "pending": {"/nodes/pve1/qemu/300/pending": lambda data: data + rows},
    }
    assert len(found()) == (where != "config")
    assert found(edited(lab, edits.get(where, {}))) == []


def test_a_containers_raw_mount_is_a_use_and_its_notes_are_none(lab, found):
    lab.add_volume(STRAY)
    lab.add_container("noted", config={"description": STRAY})
    assert len(found()) == 1
    entry = {"lxc": [["lxc.mount.entry", "/dev/pve/vm-150-disk-0 mnt ext4 rw 0 0"]]}
    assert found(edited(lab, {"/nodes/pve1/lxc/200/config": lambda data: data | entry})) == []


def test_a_disk_that_waits_to_be_detached_is_in_use(lab, found):
    lab.add_volume(WEBS_SECOND)
    row = {"key": "scsi1", "value": WEBS_SECOND, "delete": 1}
    assert found(edited(lab, {"/nodes/pve1/qemu/100/pending": lambda rows: [*rows, row]})) == []


def test_an_unused_disk_that_a_snapshot_holds_is_in_use(lab, found):
    Proxmox.demo(lab).guest(WEB).stop()
    change_config(lab, WEB, scsi1="local-lvm:4")
    lab.add_snapshot(WEB, "with-it")
    change_config(lab, WEB, delete="scsi1")
    assert found() == []
    Proxmox.demo(lab).guest(WEB).delete_snapshot("with-it")
    assert "unused0" in str(only(found()))


@pytest.mark.parametrize("volid", [WEBS_SECOND, "alias:vm-100-disk-1"])
def test_an_unused_disk_that_another_guest_has_attached_is_in_use(lab, found, volid):
    add_unused_disk(lab, WEB)
    lab.add_storage("alias", type="lvmthin")
    lab.add_vm("heir", config={"scsi1": volid})
    assert found() == []


def test_the_base_of_a_clone_that_only_the_storage_knows_is_in_use(lab, found):
    lab.add_volume("local-lvm:base-150-disk-0")
    lab.add_volume("local-lvm:base-150-disk-0/vm-151-disk-0")
    assert "vm-151-disk-0" in str(only(found()))


@pytest.mark.parametrize("name", ["vm-100-cloudinit", "vm-100-fleece-0", "vm-150-cloudinit"])
def test_what_proxmox_keeps_by_itself_is_left_alone(lab, found, name):
    lab.add_volume(f"local-lvm:{name}")
    assert found() == []


@pytest.mark.parametrize("lock", ["create", "migrate", "backup", "clone", "rollback"])
def test_a_locked_guests_volumes_are_left_alone(lab, found, lock):
    add_unused_disk(lab, WEB)
    lab.add_volume("local-lvm:vm-100-disk-7", node="pve3")
    assert len(found()) == 2
    lab.set_lock(WEB, lock)
    assert found() == []


def test_a_running_task_may_have_made_the_volume(lab, found):
    lab.add_volume(WEBS_SECOND)
    lab.task_seconds = math.inf
    Proxmox.demo(lab).nodes("pve1").qemu(WEB).status.reboot.post()
    assert found() == []
    lab.finish_tasks()
    assert len(found()) == 1


def test_a_guest_that_is_made_during_the_check_keeps_its_disk(lab, found):
    lab.before_next("node_storage_content_get", lambda: lab.add_vm("new", vmid=300, node="pve3"))
    assert found() == []


def test_a_guest_that_is_deleted_during_the_check_leaves_no_orphan(lab, found):
    lab.add_volume(STRAY)
    doomed = Proxmox.demo(lab).guest(lab.add_vm("doomed"))
    lab.before_next("node_tasks_get", doomed.delete)
    assert STRAY in str(only(found()))


def test_a_copy_on_another_node_is_a_leftover_unless_it_is_a_replica(lab, found):
    lab.add_volume("local-lvm:vm-100-disk-0", node="pve2")
    finding = only(found())
    assert "on pve2 may be a leftover copy: web (100)" in str(finding)
    assert (finding.node, "one place" in finding.next_step) == ("pve2", True)
    lab.add_replication(WEB, "pve3")
    assert len(found()) == 1
    lab.add_replication(WEB, "pve2")
    assert found() == []


def test_the_only_copy_of_a_disk_that_its_guest_has_moved_away_from_is_in_use(lab, found):
    lab.add_volume("local-lvm:vm-101-disk-0", node="pve1")
    assert found(edited(lab, {"/nodes/pve2/storage/local-lvm/content": lambda _: []})) == []


def shut_out(lab):
    lab.answer("GET /access/acl", [{"path": f"/vms/{DB}", "roleid": "NoAccess"}])
    return Proxmox.demo(lab, token=lab.add_token({"/": "Administrator", f"/vms/{DB}": "NoAccess"}))


BLIND = {
    "a dead node": lambda lab: lab.set_node("pve2", online=False),
    "a guest that cannot be read": lambda lab: edited(
        lab, {"/nodes/pve2/qemu/101/pending": refusal(500, "it broke")}
    ),
    "tasks that cannot be read": lambda lab: edited(
        lab, {"/nodes/pve3/tasks": refusal(500, "it broke")}
    ),
    "NoAccess on a guest": shut_out,
    "rights on one guest": lambda lab: Proxmox.demo(
        lab,
        token=lab.add_token(
            {"/": "Administrator", "/vms": "NoAccess", "/vms/100": "Administrator"}
        ),
    ),
    "only": lambda lab: Proxmox.demo(lab, policy=Policy(access="read", only="vmid:100-199")),
}


@pytest.mark.parametrize("cause", BLIND)
def test_nothing_is_claimed_while_a_guest_cannot_be_seen(lab, found, cause):
    add_unused_disk(lab, WEB)
    lab.add_volume(STRAY)
    findings = found(BLIND[cause](lab))
    assert {each.severity for each in findings} == {"not_checked"}
    assert not any(each.next_action for each in findings)


def test_an_auditor_is_told_what_it_lacks_and_finds_unused_disks_if_it_asks(lab):
    add_unused_disk(lab, WEB)
    auditor = Proxmox.demo(lab, token=lab.add_token({"/": "PVEAuditor"}))
    assert "VM.Config.Disk" in str(only(auditor.needs_attention(None)))
    unused, unchecked = auditor.needs_attention(None, unused_disks="all")
    assert ("unused0" in str(unused), unchecked.severity) == (True, "not_checked")
    assert auditor.needs_attention(None, unused_disks="off") == []


def test_a_large_cluster_is_read_whole_only_if_asked(lab):
    for number in range(200):
        lab.add_vm(f"vm-{number}", vmid=1000 + number)
    lab.add_volume(STRAY)
    pve = Proxmox.demo(lab)
    finding = only(pve.needs_attention(None))
    assert (finding.severity, STRAY in str(finding)) == ("not_checked", True)
    assert not any("/qemu/" in each.path for each in lab.requests)
    assert only(pve.needs_attention(None, **finding.next_action.arguments)).severity == "warning"


def test_a_depth_that_does_not_exist_is_refused(lab):
    with pytest.raises(InvalidRequestError, match="quick, all or off"):
        Proxmox.demo(lab).needs_attention(unused_disks="none")
