"""The snapshots and backups of many guests."""

import pytest

from proxmox_sdk import InvalidRequestError, NotFoundError, Proxmox
from tests.health.clusters import DB, DNS, WEB, edited, healthy_cluster, refusal


@pytest.fixture
def lab():
    lab = healthy_cluster()
    lab.add_vm("gone", vmid=300, node="pve3", tags=["old"], pool="attic")
    for vmid, name, age in ((DB, "new", 1), (DB, "old", 9), (DNS, "only", 2), (300, "last", 1)):
        lab.add_snapshot(vmid, name, age_days=age)
    lab.add_backup(300, storage="local")
    return lab


async def test_snapshots_are_by_guest_and_then_by_age(on_demo, lab):
    found = await on_demo(lab).list_snapshots()
    rows = [(each.guest, each.name) for each in found.snapshots]
    assert rows == [("db", "old"), ("db", "new"), ("dns", "only"), ("gone", "last")]
    assert found.unavailable == {}


@pytest.mark.parametrize(
    "chosen", [{"tag": " OLD "}, {"pool": "attic"}, {"node": "pve3"}, {"guests": "gone"}], ids=str
)
def test_guests_can_be_chosen(lab, chosen):
    pve = Proxmox.demo(lab)
    assert [each.vmid for each in pve.list_snapshots(**chosen).snapshots] == [300]
    assert [each.vmid for each in pve.list_backups(**chosen).backups] == [300]


@pytest.mark.parametrize("job", [Proxmox.list_snapshots, Proxmox.list_backups])
def test_a_slip_is_no_empty_list(lab, job):
    with pytest.raises(NotFoundError, match="no guest with tag odl"):
        job(Proxmox.demo(lab), tag="odl")
    for empty in ({"tag": ""}, {"guests": []}):
        with pytest.raises(InvalidRequestError):
            job(Proxmox.demo(lab), **empty)


async def test_backups_outlive_their_guest_and_a_shared_storage_is_asked_once(on_demo, lab):
    Proxmox.demo(lab).guest(300).delete()
    newer = lab.add_backup(WEB, storage="nas", age_days=1)
    found = await on_demo(lab).list_backups()
    rows = [(each.vmid, each.guest, each.guest_exists) for each in found.backups]
    assert rows == [
        *[(WEB, "web", True)] * 2,
        (DB, "db", True),
        (DNS, "dns", True),
        (300, None, False),
    ]
    assert (found.backups[0].volid, found.backups[-1].node, found.unavailable) == (
        newer,
        "pve3",
        {},
    )
    assert sum("/nas/content" in each.path for each in lab.requests) == 1
    assert (await on_demo(lab).list_backups(guests=[300])).backups == found.backups[-1:]


def test_a_backup_of_the_other_kind_is_not_the_present_guests(lab):
    pve = Proxmox.demo(lab)
    pve.guest(300).delete()
    lab.add_container("heir", vmid=300)
    assert pve.list_backups().backups[-1].guest_exists is False
    assert pve.list_backups(guests=[300]).backups == ()


def test_a_dead_node_is_said_and_not_asked(lab):
    lab.set_node("pve3", online=False)
    pve = Proxmox.demo(lab)
    assert pve.list_snapshots().unavailable == {"the snapshots of VM 300": "pve3 is offline"}
    assert pve.list_backups().unavailable == {"storage local on pve3": "it is unavailable"}
    assert not any(each.path.startswith("/nodes/pve3") for each in lab.requests)


def test_a_storage_that_fails_does_not_hide_the_others(lab):
    found = edited(lab, {"/nodes/pve1/storage/nas/content": refusal(500, "stale")}).list_backups()
    assert ([it.vmid for it in found.backups], found.unavailable) == (
        [300],
        {"storage nas": "stale"},
    )


def test_what_privileges_hide_is_said_and_a_hidden_guest_is_not_called_deleted(lab):
    auditor = Proxmox.demo(lab, token=lab.add_token({"/": "PVEAuditor"}))
    assert "Datastore.AllocateSpace" in auditor.list_backups().unavailable["all of storage nas"]
    blind = Proxmox.demo(lab, token=lab.add_token({"/storage": "Administrator"}))
    assert {each.guest_exists for each in blind.list_backups().backups} == {None}
    assert "VM.Audit" in blind.list_snapshots().unavailable["other guests"]
