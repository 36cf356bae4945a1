"""What a finding offers as its next step exists, takes those arguments, and helps."""

import re
import time
from pathlib import Path

import pytest

from proxmox_sdk import Proxmox, TaskFailedError, catalog
from proxmox_sdk.workflows.health import checks
from tests.health.clusters import (
    DB,
    DNS,
    WEB,
    add_unused_disk,
    changing,
    daemon,
    edited,
    every,
    only,
    refusal,
    replication,
    task,
)

UPID = "UPID:pve1:00000001:00000001:00000001:aptupdate::root@pam:"
RESOURCES = "/cluster/resources"
ACME = {"filename": "pveproxy-ssl.pem", "issuer": "/C=US/O=Let's Encrypt/CN=R11"}


def ha_row(**row):
    return {"/cluster/ha/status/current": lambda rows: [*rows, row | {"node": "pve2"}]}


def expiring(certificate):
    row = certificate | {"notafter": int(time.time()) + 3600}
    return {"/nodes/pve1/certificates/info": lambda _: [row]}


def lose_quorum(lab):
    lab.set_node("pve2", online=False)
    lab.set_node("pve3", online=False)


def crowd(lab):
    lab.set_node("pve1", memory_used=0.901)


def ceph_fails(lab):
    lab.add_storage("pool", type="rbd")
    lab.set_ceph("HEALTH_ERR")


def add_pool(lab):
    lab.add_storage("tank", type="zfspool")


def replicate(lab):
    lab.add_replication(WEB, "pve2")


def manage(lab):
    lab.set_ha(DB, "started")


def add_old_snapshots(lab):
    lab.add_snapshot(DNS, "older", age_days=50)
    lab.add_snapshot(DNS, "old", age_days=40)


def detach(vmid):
    return lambda lab: add_unused_disk(lab, vmid)


def add_many_guests(lab):
    for number in range(200):
        lab.add_vm(f"template-{number}", template=True)
    lab.add_volume("local-lvm:vm-7000-disk-0")


def hide_backups(lab):
    return lab.add_token({"/": "PVEAuditor"})


# The action of the worst finding, what is done to the cluster, and edits of its replies.
CASES = [
    ("cluster_status_get", lose_quorum, {}),
    ("node_services_restart_post", None, {RESOURCES: changing("node/pve3", status="unknown")}),
    ("node_services_start_post", None, {"/nodes/pve1/services": daemon("qmeventd", "failed")}),
    ("guest.resume", None, {RESOURCES: changing("qemu/100", status="io-error")}),
    ("node_journal_get", None, {RESOURCES: changing("qemu/100", status="internal-error")}),
    ("cluster_ceph_status_get", ceph_fails, {}),
    (
        "node_ceph_status_get",
        ceph_fails,
        {"/cluster/ceph/status": refusal(500, "binary not installed")},
    ),
    ("node_disks_zfs_item_get", add_pool, {"/nodes/pve1/disks/zfs": every(health="DEGRADED")}),
    (
        "node_disks_zfs_item_get",
        add_pool,
        {"/nodes/pve1/disks/zfs/tank": lambda _: {"children": [{"cksum": 1}]}},
    ),
    ("node_disks_smart_get", None, {"/nodes/pve1/disks/list": every(health="FAILED!")}),
    ("node_disks_smart_get", None, {"/nodes/pve1/disks/list": every(wearout=3)}),
    ("node_storage_status_get", lambda lab: lab.set_storage("nas", available=False), {}),
    ("node_storage_content_get", lambda lab: lab.set_storage("nas", used=0.9), {}),
    ("lxc_resize_put", None, {RESOURCES: changing("lxc/200", disk=98, maxdisk=100)}),
    ("node_tasks_get", lambda lab: lab.set_ha(DB, "error"), {}),
    ("cluster_ha_status_current_get", manage, {RESOURCES: changing("qemu/101", hastate="fence")}),
    ("node_services_state_get", manage, ha_row(type="master", status="old timestamp")),
    ("cluster_ha_status_arm_ha_post", manage, ha_row(**{"armed-state": "disarmed"})),
    ("guest.migrate", crowd, {}),
    ("find_guests", lambda lab: lab.set_node("pve3", memory_used=0.95), {}),
    ("guest.configure", None, {RESOURCES: changing("lxc/200", mem=2**29, maxmem=2**29)}),
    ("node_replication_log_get", replicate, {"/nodes/pve1/replication": every(fail_count=1)}),
    ("node_services_state_get", replicate, {"/nodes/pve1/replication": replication(72)}),
    ("node_certificates_acme_certificate_put", None, expiring(ACME)),
    ("guest.details", lambda lab: lab.set_lock(WEB, "backup"), {}),
    (
        "node_tasks_log_get",
        None,
        {"/nodes/pve1/tasks": lambda _: [task("aptupdate", "", 1, upid=UPID)]},
    ),
    ("guest.backup", lambda lab: lab.add_vm("new", vmid=300), {}),
    ("cluster_backup_item_put", hide_backups, {"/cluster/backup": every(enabled=0)}),
    ("guest.delete_snapshot", add_old_snapshots, {}),
    ("guest.delete_disk", detach(WEB), {}),
    ("guest.delete_disk", detach(DNS), {}),
    ("node_storage_content_get", lambda lab: lab.add_volume("local-lvm:vm-150-disk-0"), {}),
    ("needs_attention", add_many_guests, {}),
]
# They need full access for what else they could be aimed at, and lose no data here.
LOSE_NOTHING = {"node_services_restart_post"}


def worst(lab, cause, edits):
    token = cause and cause(lab)
    options = {"token": token} if cause is hide_backups else {}
    return edited(lab, edits, **options).needs_attention(snapshot_days=30)[0]


def follow(pve, action):
    arguments = dict(action.arguments)
    if action.name.startswith("guest."):
        return getattr(pve.guest(arguments.pop("guest")), action.name[6:])(**arguments)
    if action.name == "find_guests":
        return pve.find_guests(**arguments)
    return pve.send(catalog.get(action.name).prepare(arguments))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "cause", "edits"), CASES, ids=[each[0] for each in CASES])
def test_an_action_is_a_job_or_operation_that_takes_its_arguments(lab, name, cause, edits):
    finding = worst(lab, cause, edits)
    arguments = dict(finding.next_action.arguments)
    assert finding.to_dict()["next_action"] == {"name": name, "arguments": arguments}
    if name in {each.id for each in catalog.operations()}:
        risk = catalog.get(name).prepare(arguments).risk
    else:
        catalog.job(name).check(arguments)
        risk = catalog.job(name).risk
    if risk == "destructive" and name not in LOSE_NOTHING:
        assert "for good" in finding.next_step


def test_every_action_in_the_checks_is_among_the_cases():
    source = "".join(file.read_text() for file in Path(checks.__file__).parent.glob("*.py"))
    written = re.findall(r'NextAction\(\s*"([\w.]+)"', source)
    assert len(written) == source.count("NextAction(")
    assert set(written) == {name for name, _, _ in CASES}


def test_a_bought_certificate_is_not_offered_a_replacement_through_acme(lab):
    assert worst(lab, None, expiring(ACME | {"issuer": "/O=DigiCert Inc"})).next_action is None


def test_a_firewall_that_has_failed_is_not_offered_a_start(lab):
    edits = {"/nodes/pve1/services": daemon("pve-firewall", "failed")}
    assert worst(lab, None, edits).next_action is None


def test_following_the_actions_clears_their_findings(lab, short_pauses):
    lab.add_vm("new", vmid=300)
    add_old_snapshots(lab)
    lab.add_snapshot(DNS, "recent", age_days=1)
    pve = Proxmox.demo(lab)
    for left in (["backup", "snapshot"], ["snapshot"]):
        findings = pve.needs_attention(snapshot_days=30)
        assert [each.check for each in findings] == left
        for finding in findings:
            follow(pve, finding.next_action)
    assert pve.needs_attention(snapshot_days=30) == []
    assert [each.name for each in pve.guest(DNS).snapshots()] == ["recent"]


def test_the_move_that_is_offered_can_be_made(lab, short_pauses):
    pve = Proxmox.demo(lab)
    follow(pve, worst(lab, crowd, {}).next_action)
    assert pve.guest(WEB).info.node != "pve1"


def test_the_log_that_is_offered_ends_with_the_failure(lab, short_pauses):
    pve = Proxmox.demo(lab)
    lab.fail_next_task("no space left")
    with pytest.raises(TaskFailedError):
        pve.guest(WEB).stop()
    log = follow(pve, only(pve.needs_attention()).next_action).data
    assert "no space left" in log[-1]["t"]
