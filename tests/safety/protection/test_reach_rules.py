"""The ways round a protected guest's own path, and what still goes."""

import pytest

from proxmox_sdk import BulkJobError, Proxmox, RefusedError, catalog
from proxmox_sdk.safety import Policy
from proxmox_sdk.workflows.raw_calls.reach import owners
from tests.workflows.jobs import DB, DNS, FILES, TEMPLATE, WEB, small_cluster, written

pytestmark = pytest.mark.usefixtures("short_pauses")

OTHER = "/nodes/pve1/qemu/110"
DISK = "local-lvm:vm-100-disk-0"
BACKUP = "nas:backup/vzdump-qemu-100-2026_01_01-00_00_00.vma.zst"


@pytest.fixture
def cluster():
    cluster = small_cluster()
    cluster.add_vm("other", vmid=110, node="pve1", tags=["dev"])
    return cluster


def client(cluster, token=None, **limits):
    options = {"token": token} if token else {}
    return Proxmox.demo(cluster, policy=Policy(access="full", **limits), **options)


def test_the_overlay_has_every_operation():
    for each in catalog.operations():
        assert each.mentions if each.risk in ("read", "sensitive") else each.reach, each


@pytest.mark.parametrize(
    ("volume", "ids"),
    [
        (DISK, [100]),
        ("local:100/anything.qcow2", [100]),
        ("zfs:basevol-9000-disk-0/subvol-200-disk-0", [9000, 200]),
        ("local:9000/base-9000-disk-0.qcow2/101/vm-101-disk-0.qcow2", [9000, 101]),
        ("local:100/vm-110-disk-0.raw", [100]),
        (BACKUP, [100]),
        ("pbs:backup/ct/200/2026-01-01T00:00:00Z", [200]),
        ("local:iso/vm-100-rescue.iso", []),
    ],
)
def test_a_volume_belongs_to_the_guest_that_the_storage_says(volume, ids):
    assert owners(volume) == ids


@pytest.mark.parametrize(
    ("method", "path", "params"),
    [
        ("PUT", f"{OTHER}/config", {"scsi1": DISK}),
        ("PUT", f"{OTHER}/config", {"scsi1": f"size=8G,file={DISK}"}),
        ("PUT", f"{OTHER}/config", {"scsi1": "/dev/pve/vm-100-disk-0"}),
        ("PUT", f"{OTHER}/config", {"hookscript": "local:snippets/a.sh"}),
        ("PUT", f"{OTHER}/config", {"a-new-parameter": "100"}),
        ("PUT", f"{OTHER}/config", {"tags": "dev;PROD"}),
        ("POST", f"{OTHER}/config", {"scsi1": f"local-lvm:0,import-from={DISK}"}),
        ("POST", f"{OTHER}/move_disk", {"disk": "scsi0", "target-vmid": 100}),
        ("POST", "/nodes/pve1/qemu", {"vmid": 150, "archive": BACKUP}),
        ("POST", "/nodes/pve1/qemu", {"vmid": 150, "tags": "prod"}),
        ("PUT", "/nodes/pve3/lxc/100/firewall/options", {"enable": 1}),
        ("DELETE", f"/nodes/pve1/storage/nas/content/{BACKUP.partition(':')[2]}", {}),
        ("DELETE", "/nodes/pve1/storage/nas/prunebackups", {}),
        ("PUT", "/storage/nas", {"prune-backups": "keep-last=1"}),
        ("POST", "/nodes/pve1/vzdump", {"all": 1, "exclude": "100"}),
        ("POST", "/nodes/pve1/vzdump", {"pool": "shop", "vmid": 110}),
        ("POST", "/nodes/pve1/vzdump", {"vmid": 110, "stop": 1}),
        ("POST", "/nodes/pve1/stopall", {"vms": "110; 100"}),
        ("POST", "/nodes/pve1/stopall", {"vms": "0"}),
        ("POST", "/cluster/ha/resources", {"sid": "100"}),
        ("PUT", "/access/acl", {"path": "//pool/shop/", "roles": "PVEAdmin", "users": "a@pve"}),
        ("PUT", "/access/acl", {"path": "/", "roles": "PVEAdmin", "users": "a@pve"}),
        ("POST", "/nodes/pve1/no-such-call", {}),
    ],
)
def test_it_is_not_reached_by_a_way_round(cluster, method, path, params):
    with pytest.raises(RefusedError):
        client(cluster, protect="tag:prod").request(method, path, params)
    assert not written(cluster)


def test_a_sweep_that_spares_it_goes(cluster):
    pve = client(cluster, protect="tag:prod")
    pve.request("POST", "/nodes/pve1/vzdump", {"all": 1, "exclude": "100,200", "storage": "nas"})
    assert written(cluster) == ["node_vzdump_post"]


def test_a_disk_that_it_shares_is_not_freed_or_written_through_another_guest(cluster):
    cluster.add_vm("a", vmid=120, tags=["prod"], config={"scsi1": "local-lvm:vm-110-disk-0"})
    cluster.add_vm("b", vmid=121, config={"scsi1": DISK})
    pve = client(cluster, protect="tag:prod")
    with pytest.raises(RefusedError, match=r"in use by a \(120\)"):
        pve.guest(110).delete()
    with pytest.raises(RefusedError, match=r"attached disk of web \(100\)"):
        pve.guest(121).start()
    assert not written(cluster)


def test_a_guest_that_ha_keeps_with_it_is_not_moved(cluster):
    rule = {"type": "resource-affinity", "affinity": "positive", "resources": "vm:110,vm:100"}
    cluster.answer("cluster_ha_rules_get", [rule])
    with pytest.raises(RefusedError, match=r"web \(100\)"):
        client(cluster, protect="tag:prod").request("POST", f"{OTHER}/migrate", {"target": "pve2"})


def test_only_a_template_is_copied(cluster):
    pve = client(cluster, protect="node:pve1,vmid:102-109")
    with pytest.raises(RefusedError, match="the data of web"), pytest.warns(match="vmid:102-109"):
        pve.guest(WEB).clone("copy")
    assert pve.guest(TEMPLATE).clone("copy", cores=3, start=True).vmid == 111


def test_a_pool_includes_its_sub_pools(cluster):
    cluster.add_vm("deep", vmid=130, pool="shop/db")
    cluster.add_vm("near", vmid=131, pool="shopping")
    pve = client(cluster, protect="pool:Shop")
    with pytest.raises(RefusedError):
        pve.guest("deep").start()
    assert pve.guest("near").start().changed


def test_a_lagging_listing_does_not_hide_a_new_name(cluster):
    with cluster.stale_listing():
        Proxmox.demo(cluster).request("PUT", f"{OTHER}/config", {"name": "web2"})
        with pytest.raises(RefusedError, match="web2"):
            client(cluster, protect="name:web*").request("POST", f"{OTHER}/status/start")


def test_each_step_is_judged_again_as_it_leaves(cluster):
    admin = Proxmox.demo(cluster)

    def protect_it(event):
        if "qemu_status_stop_post" in written(cluster) and "pools_put" not in written(cluster):
            admin.request("PUT", "/pools", {"poolid": "shop", "vms": 110})

    admin.guest(110).start()
    with pytest.raises(Exception, match="pool:shop"):
        client(cluster, protect="pool:shop").guest(110).delete(stop=True, on_step=protect_it)
    assert "qemu_item_delete" not in written(cluster)


@pytest.mark.filterwarnings("ignore:.*matches no guest")
def test_what_cannot_be_read_is_not_taken_for_unprotected(cluster):
    start = ("POST", f"{OTHER}/status/start")
    blind = cluster.add_token({"/vms": ["VM.Audit", "VM.PowerMgmt"]})
    with pytest.raises(RefusedError, match=r"Pool\.Audit"):
        client(cluster, blind, protect="pool:shop").request(*start)
    unseeing = cluster.add_token({"/vms": ["VM.PowerMgmt"], "/nodes": ["Sys.PowerMgmt"]})
    for call in (start, ("POST", "/nodes/pve1/stopall")):
        with pytest.raises(RefusedError, match=r"VM\.Audit"):
            client(cluster, unseeing, protect="tag:prod").request(*call)
    cluster.set_node("pve2", online=False)
    with pytest.raises(RefusedError, match="could not be read"):
        client(cluster, protect="name:web").request("POST", "/cluster/ha/resources", {"sid": DB})
    assert not written(cluster)


def test_a_bulk_job_leaves_those_that_it_sweeps_up_and_is_refused_for_one_that_it_names(cluster):
    pve = client(cluster, protect="vmid:100")
    with pytest.raises(RefusedError, match="web"):
        pve.power_guests("stop", guests=[DNS, WEB])
    assert not written(cluster)
    with pytest.raises(BulkJobError) as raised:
        pve.power_guests("stop", pool="shop")
    outcomes = {each.guest.vmid: each.outcome for each in raised.value.result.outcomes}
    assert outcomes == {WEB: "failed", DNS: "changed"}
    assert not pve.drain("pve1", check=False).ok
    assert (pve.guest(WEB).node, pve.guest(FILES).node != "pve1") == ("pve1", True)


def test_a_bulk_job_reads_in_proportion_to_its_guests():
    def requests(count):
        cluster = small_cluster()
        for number in range(count):
            cluster.add_vm(f"kept{number}", node="pve3", pool="shop")
            cluster.add_vm(f"moved{number}", node="pve3", storage="ceph")
        client(cluster, protect="pool:shop").drain("pve3", check=False)
        return len(cluster.requests)

    assert requests(24) < 2.2 * requests(12)


def test_excluding_a_kind_covers_backups_and_ha(cluster):
    pve = client(cluster, exclude="qemu")
    for path, params in [
        ("/nodes/pve1/vzdump", {"vmid": WEB}),
        ("/nodes/pve1/vzdump", {"all": 1}),
        ("/cluster/ha/resources", {"sid": "100"}),
    ]:
        with pytest.raises(RefusedError, match='exclude="qemu"'):
            pve.request("POST", path, params)
    assert not written(cluster)
    assert pve.guest(DNS).backup(storage="nas").changed


def test_a_selector_that_matches_nothing_is_reported_once(cluster):
    pve = client(cluster, protect="tag:prod,pool:shpo")
    with pytest.warns(UserWarning, match="matches no guest") as told:
        pve.guest(110).start()
    assert [str(each.message).split()[0] for each in told] == ['protect="pool:shpo"']
