"""A new guest is blocked by a refusal that is sure to come, and by no other."""

import pytest

from proxmox_sdk import NotFoundError, PermissionDeniedError
from tests.health.clusters import edited, refusal
from tests.workflows.jobs import KEY, written

BUILDER = ["VM.Allocate", "VM.Audit", "VM.Clone", "VM.Migrate", "Datastore.AllocateSpace"]
BUILDER += [f"VM.Config.{each}" for each in ("CDROM", "Disk", "HWType", "Network", "Options")]
LOCAL = "/sdn/zones/localnetwork"


def renamed(old, new, **fields):
    return lambda rows: [r | {"iface": new} | fields if r["iface"] == old else r for r in rows]


def blockers_of_clone(lab, grants, edits=(), **given):
    token = lab.add_token({"/": BUILDER, f"{LOCAL}/vmbr0": "SDN.Use"} | grants)
    plan = edited(lab, dict(edits), token=token).guest("debian").plan.clone("x", **given)
    return [each.message for each in plan.blockers]


@pytest.mark.parametrize("given", [{"bridge": "br7"}, {"config": {"net0": "virtio,bridge=br7"}}])
async def test_a_bridge_that_is_not_listed_may_exist(client, given):
    plan = await client.plan.create_vm("x", start=True, **given)
    assert not plan.blockers
    assert "no bridge 'br7'" in plan.warnings[0]


def test_the_default_bridge_has_to_be_listed_or_named(lab):
    pve = edited(lab, {"/nodes/pve1/network": renamed("vmbr0", "lan")})
    with pytest.raises(NotFoundError, match=r"no bridge 'vmbr0'.*it lists lan"):
        pve.create_container("x", "debian-12", node="pve1")
    assert pve.create_container("x", "debian-12", node="pve1", bridge="vmbr0").creation.changed


@pytest.mark.parametrize("node", ["pve1", "pve2", "pve3"])
def test_a_node_that_lists_the_bridge_comes_first(lab, node):
    pve = edited(lab, {f"/nodes/{node}/network": renamed("vmbr1", "dmz")})
    new = pve.create_vm("x", bridge="dmz")
    assert (new.node, new.creation.warnings) == (node, ())


@pytest.mark.parametrize(("without", "count"), [(["pve2"], 1), (["pve1", "pve2"], 0)])
def test_a_clone_needs_the_bridge_that_its_sources_node_lists(lab, without, count):
    pve = edited(lab, {f"/nodes/{node}/network": renamed("vmbr0", "lan") for node in without})
    assert len(pve.guest("debian").plan.clone("x", node="pve2", start=True).blockers) == count


async def test_more_memory_than_the_node_has_may_start(client):
    plan = await client.plan.create_vm("x", memory=2**20, start=True)
    assert (plan.blockers, "of memory" in plan.warnings[0]) == ((), True)


async def test_an_import_is_converted_to_what_the_storage_takes(client, lab):
    lab.add_storage("files", type="dir", content="import")
    lab.add_file("files:import/a.qcow2")
    disk = "ceph:0,import-from=files:import/a.qcow2"
    plan = await client.plan.create_vm("x", config={"scsi0": f"{disk},format=qcow2"})
    assert (plan.blockers, plan.steps[0].arguments["scsi0"]) == ((), disk)
    assert "becomes raw" in plan.warnings[0]


def test_btrfs_holds_qcow2_though_it_does_not_say_so(lab):
    edit = {"/nodes/pve1/storage": lambda rows: [row | {"type": "btrfs"} for row in rows]}
    config = {"scsi0": "local-lvm:8,format=qcow2"}
    assert not edited(lab, edit).plan.create_vm("x", node="pve1", config=config).blockers


@pytest.mark.parametrize(
    ("device", "count"),
    [({"usb0": "mapping=key"}, 0), ({"virtiofs0": "share"}, 0), ({"usb0": "host=1-2"}, 1)],
)
async def test_a_mapped_device_moves_with_a_clone(client, lab, device, count):
    lab.add_vm("source", node="pve1", status="stopped", storage="local-lvm", config=device)
    plan = await (await client.guest("source")).plan.clone("x", node="pve2")
    assert len(plan.blockers) == count


@pytest.mark.parametrize(("ostype", "count"), [("win11", 0), ("l26", 1)])
async def test_windows_gets_its_login_beside_a_user_snippet(client, ostype, count):
    config = {"cicustom": "user=local:snippets/a.yml"}
    plan = await client.plan.create_vm("x", ostype=ostype, ssh_keys=KEY, config=config)
    assert len(plan.blockers) == count


async def test_a_damaged_key_is_one_blocker(client):
    assert len((await client.plan.create_vm("x", ssh_keys=KEY[:52])).blockers) == 1


@pytest.mark.parametrize(
    "path", ["/nodes/pve1/network", "/nodes/pve1/storage", "/pools", "/access/permissions"]
)
def test_a_check_that_fails_is_left_to_the_server(lab, path):
    template = edited(lab, {path: refusal(596, "Connection timed out")}).guest("debian")
    config = {"net0": "virtio,bridge=vmbr1"}
    new = template.clone("x", pool="shop", disk="+1G", config=config, start=True)
    assert new.status == "running"


def test_a_snapshot_is_cloned_though_the_nodes_storages_cannot_be_listed(lab):
    db = edited(lab, {"/nodes/pve2/storage": refusal(596, "Connection timed out")}).guest("db")
    db.snapshot("old")
    assert db.clone("x", snapshot="old").creation.changed


def test_a_download_does_not_need_the_other_nodes_storages(lab):
    broken = refusal(500, "mount error")
    nodes = [f"/nodes/pve{number}/storage/local/content" for number in (1, 2, 3)]
    plan = edited(lab, dict.fromkeys(nodes, broken)).plan.download_template("https://a.test/a.iso")
    assert (plan.blockers, len(plan.steps)) == ((), 1)


@pytest.mark.parametrize(
    ("config", "path", "privilege"),
    [
        ({"startup": "order=1"}, "/", "Sys.Modify"),
        ({"ide0": "cdrom,media=cdrom"}, "/", "Sys.Console"),
        ({"scsi1": "ceph:8"}, "/storage/ceph", "Datastore.AllocateSpace"),
        ({"usb0": "mapping=key"}, "/mapping/usb/key", "Mapping.Use"),
        ({"virtiofs0": "share"}, "/mapping/dir/share", "Mapping.Use"),
    ],
)
def test_a_privilege_on_something_else_than_the_clone(lab, config, path, privilege):
    grants = {"/storage/ceph": "Datastore.Audit"}
    [blocker] = blockers_of_clone(lab, grants, config=config)
    assert f"lacks {privilege} on {path} " in blocker
    assert not blockers_of_clone(lab, grants | {path: [*BUILDER, privilege]}, config=config)


def test_a_clone_that_moves_needs_room_to_be_granted_at_its_goal(lab):
    lab.add_storage("far", type="lvmthin", nodes="pve2")
    grants = {"/storage/far": "Datastore.Audit"}
    [blocker] = blockers_of_clone(lab, grants, node="pve2", storage="far")
    assert "Datastore.AllocateSpace on /storage/far to migrate" in blocker


@pytest.mark.parametrize(
    ("card", "granted", "lacking"),
    [
        ("vmbr1,tag=10", f"{LOCAL}/vmbr1/10", None),
        ("vmbr1,tag=10", LOCAL, None),
        ("vmbr1,tag=20", f"{LOCAL}/vmbr1/10", "VLAN 20 of vmbr1"),
        ("vmbr1,trunks=10-11", f"{LOCAL}/vmbr1/10", "VLAN 11 of vmbr1"),
        ("vmbr1", f"{LOCAL}/vmbr1/10", "vmbr1"),
        ("vmbr1", "/sdn/zones/dmz", "vmbr1"),
        ("vnet1", "/sdn/zones/dmz", None),
        ("vnet1,tag=10", "/sdn/zones/dmz/vnet1/10", None),
        ("vnet1", "/sdn/zones/dmz/vnet2", "vnet1"),
    ],
)
def test_each_vlan_needs_its_grant(lab, card, granted, lacking):
    edits = {"/nodes/pve1/network": lambda rows: [*rows, {"iface": "vnet1", "type": "vnet"}]}
    config = {"net0": f"virtio,bridge={card}"}
    found = blockers_of_clone(lab, {granted: "SDN.Use"}, edits, config=config)
    assert found == ([f"this user lacks SDN.Use on {lacking} to set net0 of x"] if lacking else [])


@pytest.mark.parametrize(("propagates", "count"), [(1, 0), (0, 1)])
def test_a_grant_on_a_bridge_reaches_its_vlans_if_it_propagates(lab, propagates, count):
    edits = {"/access/permissions": lambda _: {f"{LOCAL}/vmbr0": {"SDN.Use": propagates}}}
    config = {"net0": "virtio,bridge=vmbr0,tag=10"}
    assert len(blockers_of_clone(lab, {}, edits, config=config)) == count


@pytest.mark.parametrize(
    ("options", "tags", "count"),
    [
        ({"allowed-tags": ["prod"]}, "fresh", 0),
        ({"allowed-tags": []}, "prod", 1),
        ({"allowed-tags": ["prod"], "registered-tags": ["gold"]}, "gold", 1),
        ({"allowed-tags": ["a"], "user-tag-access": {"user-allow": "list"}}, "a", 0),
        ({"allowed-tags": ["a"], "user-tag-access": {"user-allow": "list"}}, "a;b", 1),
        ({"allowed-tags": ["prod"], "user-tag-access": {"user-allow": "existing"}}, "b", 1),
    ],
)
def test_a_tag_that_is_reserved(lab, options, tags, count):
    edits = {"/cluster/options": lambda _: options}
    assert len(blockers_of_clone(lab, {}, edits, tags=tags)) == count
    assert not blockers_of_clone(lab, {"/": [*BUILDER, "Sys.Modify"]}, edits, tags=tags)


def test_a_reserved_tag_cannot_be_taken_off_a_clone_either(lab):
    token = lab.add_token({"/": [*BUILDER, "SDN.Use"]})
    pve = edited(lab, {"/cluster/options": lambda _: {"allowed-tags": []}}, token=token)
    with pytest.raises(PermissionDeniedError, match="remove the tag prod"):
        pve.guest("db").clone("x", tags=[])
    assert written(lab) == []
