"""Every operation that the demo models is called, and its reply must fit the models exactly."""

import functools
import io

import pytest

from proxmox_sdk import Proxmox, UnsupportedOperationError, Upload, catalog, departures
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.testing.handlers import ROUTES

IMAGE = "nas:vztmpl/debian-12-standard_12.12-1_amd64.tar.zst"

# What each required parameter is given, and then what single operations need besides.
USUAL = {
    "node": "pve1",
    "storage": "nas",
    "snapname": "old",
    "poolid": "spare",
    "sid": "vm:101",
    "rule": "home",
    "timeframe": "hour",
    "newid": 300,
    "target": "pve2",
    "size": "+1G",
    "file": "/etc/hostname",
    "content": "iso",
    "command": ["hostname"],
    "filename": "a.iso",
    "url": "https://example.test/a.iso",
    "template": "debian-13-standard_13.1-2_amd64.tar.zst",
    "username": "ann@pve",
    "password": "secret",
    "userid": "ann@pve",
    "tokenid": "ci",
    "path": "/",
    "roles": "PVEAuditor",
    "group": "web",
    "pos": 0,
    "action": "ACCEPT",
    "type": "in",
}
STOPPED_VM, STOPPED_CT = {"vmid": 105}, {"vmid": 203}
SPECIAL = {
    "qemu_get": {"full": True},
    "qemu_post": {"vmid": 300},
    "qemu_config_put": {"cores": 1},
    "qemu_config_post": {"cores": 1},
    "qemu_resize_put": {"disk": "scsi0"},
    "qemu_move_disk_post": {"disk": "scsi0", "storage": "ceph"},
    "qemu_item_delete": STOPPED_VM,
    "qemu_template_post": STOPPED_VM,
    "qemu_migrate_post": STOPPED_VM,
    "lxc_post": {"vmid": 300, "ostemplate": IMAGE, "storage": "ceph"},
    "lxc_config_put": {"cores": 1},
    "lxc_resize_put": {"disk": "rootfs"},
    "lxc_item_delete": STOPPED_CT,
    "lxc_template_post": STOPPED_CT,
    "lxc_migrate_post": STOPPED_CT,
    "lxc_clone_post": STOPPED_CT,
    "lxc_status_start_post": STOPPED_CT,
    "lxc_status_resume_post": STOPPED_CT,
    "node_vzdump_post": {"vmid": "100"},
    "cluster_backup_post": {"schedule": "daily", "all": True},
    "cluster_backup_item_put": {"id": "backup-1", "comment": "nightly"},
    "cluster_backup_item_delete": {"id": "backup-1"},
    "cluster_backup_item_get": {"id": "backup-1"},
    "cluster_backup_included_volumes_get": {"id": "backup-1"},
    "node_disks_zfs_item_get": {"name": "zpool"},
    "node_storage_upload_post": {"filename": Upload(io.BytesIO(b"data"), name="a.iso")},
    "lxc_move_volume_post": STOPPED_CT | {"volume": "rootfs", "storage": "ceph"},
    "access_acl_put": {"users": "ann@pve"},
    "access_roles_post": {"roleid": "Operator"},
    "access_users_token_item_delete": {"tokenid": "old"},
    "access_users_post": {"userid": "bob@pve"},
    "cluster_firewall_groups_post": {"group": "new"},
    "node_status_post": {"node": "pve2", "command": "reboot"},
    "node_ceph_cmd_safety_get": {"action": "stop", "service": "mon", "id": "pve1"},
    "node_storage_import_metadata_get": {"volume": "import/app.ova"},
    "pools_get": {"poolid": "production"},
    "pools_item_get": {"poolid": "production"},
    "pools_post": {"poolid": "new"},
    "cluster_ha_resources_post": {"sid": "vm:100"},
    "cluster_ha_rules_post": {
        "rule": "new",
        "type": "node-affinity",
        "resources": "vm:101",
        "nodes": "pve1",
    },
}
MODELLED = [operation for operation in catalog.operations() if operation.id in ROUTES]


def busy_cluster():
    """The sample with a bit of everything, and the values that depend on it."""
    cluster = DemoCluster(task_seconds=0)
    cluster.add_user("ann@pve", "secret")
    cluster.add_vm("spare")
    cluster.add_storage("zpool", type="zfspool")
    cluster.add_replication(100, "pve2", error="no route")
    cluster.set_ceph("HEALTH_WARN", {"OSD_DOWN": "1 osds down"})
    cluster.set_node("pve3", online=False)
    pve = Proxmox.demo(cluster)
    pve.pools.post(poolid="spare")
    pve.access.users("ann@pve").token("old").post()
    pve.pools.put(poolid="production", storage="nas")
    pve.cluster.ha.rules.post(rule="home", type="node-affinity", resources="vm:101", nodes="pve2")
    cluster.add_file("nas:import/app.ova")
    pve.cluster.firewall.groups.post(group="web")
    for guest in (pve.nodes("pve1").qemu(100), pve.nodes("pve1").lxc(200)):
        guest.firewall.rules.post(action="ACCEPT", type="in")
    for vmid in (100, 200):
        cluster.add_snapshot(vmid, "old", description="text")
    web = pve.nodes("pve1").qemu(100)
    values = {
        "volume": cluster.add_backup(100, storage="nas", notes="text", protected=True),
        "upid": web.config.post(cores=8, cpulimit=1.5, cipassword="x", delete="ostype").upid,
        "pid": web.agent.exec.post(command=["cat", "/etc/hostname", "/none"]).pid,
    }
    return cluster, values


def call(pve, operation, values):
    resource = pve
    for segment in operation.path.strip("/").split("/"):
        if segment.startswith("{"):
            resource = resource(values.pop(segment[1:-1]))
        else:
            resource = getattr(resource, segment.replace("-", "_"))
    return getattr(resource, operation.method.lower())(**values)


@pytest.mark.slow
@pytest.mark.parametrize("operation", MODELLED, ids=lambda operation: operation.id)
def test_the_reply_decodes_strictly(operation):
    cluster, own = busy_cluster()
    known = USUAL | own | {"vmid": 200 if operation.id.startswith("lxc") else 100}
    needed = [name for name, each in operation.parameters.items() if each.required or each.in_path]
    values = {name: known.get(name) for name in needed} | SPECIAL.get(operation.id, {})
    login = {"user": "ann@pve", "password": "secret"}
    pve = Proxmox(cluster.url, **login, transport=cluster, strict=True)
    if "vncticket" in values:
        console = pve.guest(values["vmid"]).api.termproxy.post()
        values |= {"port": console.port, "vncticket": console.ticket}
    result = call(pve, operation, values)
    assert [each for each in departures(result) if each.problem == "missing field"] == []
    last = cluster.requests[-1]
    assert (last.operation, last.status) == (operation.id, 200)


def test_every_handler_and_every_parameter_that_it_takes_exists():
    by_handler = {}
    for id, route in ROUTES.items():
        by_handler.setdefault(route, []).append(id)
    known = {operation.id: operation for operation in catalog.operations()}
    assert ROUTES.keys() <= known.keys()
    for route, ids in by_handler.items():
        offered = functools.reduce(set.union, (set(known[id].parameters) for id in ids))
        assert (route.takes or route.refuses) <= offered, ids


def test_nothing_unmodelled_ever_succeeds(api):
    others = [operation for operation in catalog.operations() if operation.id not in ROUTES]
    for operation in others:
        path = operation.path.replace("{node}", "pve1").replace("{vmid}", "100")
        refusal = api.refusal(f"{operation.method} {path.replace('{', '').replace('}', '')}")
        assert refusal.startswith(("400", "403", "501 the demo cluster does not model")), refusal
    assert len(others) > 400


def test_an_unmodelled_parameter_is_refused_by_name(cluster):
    with pytest.raises(UnsupportedOperationError, match="does not model the parameter 'script'"):
        Proxmox.demo(cluster).nodes("pve1").vzdump.post(vmid="100", script="/hook.sh")
