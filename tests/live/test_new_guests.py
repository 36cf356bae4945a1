import pytest

from tests.live.equipment import DIRECTORIES
from tests.live.raw import options, storage_of, volume
from tests.live.scenario import KINDS, scenario
from tests.live.surfaces import Failed

GIB = 2**30
KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAB+/cExampleKey0000000000000000000000000000 card:7"


def place(host, guest):
    return {"vmid": guest.vmid, "node": host.node, "bridge": host.bridge}


@scenario("create_vm", "guest.delete")
def test_a_vm_is_created_as_asked_and_deleted_with_its_disk(host, via):
    vm, storage = host.reserve(), host.storage("images")
    sizes = {"cores": 1, "memory": 64, "disk": 1}
    via.create_vm(vm.name, **place(host, vm), **sizes, storage=storage, tags=["b", "a"], start=True)

    config = vm.config()
    assert (config["name"], config["cores"], config["memory"]) == (vm.name, "1", "64")
    assert sorted(config["tags"].split(";")) == ["a", "b"]
    assert options(config["net0"])["bridge"] == host.bridge
    assert vm.volumes(storage) == {volume(config["scsi0"]): GIB}
    assert vm.status == "running"

    with pytest.raises(Failed, match="running"):
        via.on(vm).delete()
    assert vm.status == "running"
    via.on(vm).delete(stop=True)
    assert not vm.exists
    assert vm.volumes(storage, host.node) == {}


@scenario("create_container", "guest.delete")
def test_a_container_is_created_as_asked_and_deleted_with_its_volume(host, via):
    guest, storage = host.reserve(), host.storage("rootdir")
    sizes = {"memory": 128, "disk": host.root_gib, "storage": storage}
    address = {"ip": "192.0.2.10/24", "gateway": "192.0.2.1"}
    via.create_container(guest.name, host.container_image, **place(host, guest), **sizes, **address)

    config = guest.config()
    assert (config["hostname"], config["memory"]) == (guest.name, "128")
    assert (config["unprivileged"], options(config["features"])["nesting"]) == ("1", "1")
    assert {"ip": "192.0.2.10/24", "gw": "192.0.2.1"}.items() <= options(config["net0"]).items()
    assert guest.volumes(storage) == {volume(config["rootfs"]): host.root_gib * GIB}

    via.on(guest).delete()
    assert not guest.exists
    assert guest.volumes(storage, host.node) == {}


@scenario("create_vm", live=["command"])
def test_a_new_disk_in_a_directory_can_have_snapshots(host, via):
    vm, storage = host.reserve(), host.storage("images", types=DIRECTORIES)
    via.create_vm(vm.name, **place(host, vm), memory=64, disk=1, storage=storage, iso=host.iso)

    config = vm.config()
    assert volume(config["scsi0"]).endswith(".qcow2")
    assert host.iso in [value.partition(",")[0] for value in config.values()]
    vm.change("POST", "snapshot", {"snapname": "possible"})
    assert list(vm.snapshots()) == ["possible"]


@scenario("create_vm", live=["blocking", "mcp"])
def test_an_imported_disk_gets_the_size_that_was_asked_for(host, via, stopped_vm):
    vm, storage = host.reserve(), host.storage("images")
    source = volume(stopped_vm.config()["scsi0"])
    imported = {"scsi0": f"{storage}:0,import-from={source}"}

    via.create_vm(vm.name, **place(host, vm), memory=64, disk=1, config=imported)

    assert vm.volumes(storage) == {volume(vm.config()["scsi0"]): GIB}


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [({"ssh_keys": [KEY[:50]]}, "key"), ({"pool": "no-such-pool"}, "no-such-pool")],
    ids=["truncated key", "missing pool"],
)
@scenario("create_vm", "guest.clone", via=("async", "blocking"), live=["async"])
def test_a_sure_refusal_comes_before_anything_is_made(host, via, stopped_vm, mistake, cause):
    new, before = host.reserve(), stopped_vm.tasks()
    with pytest.raises(Failed, match=cause):
        via.create_vm(new.name, **place(host, new), disk=1, **mistake)
    with pytest.raises(Failed, match=cause):
        via.on(stopped_vm).clone(new.name, vmid=new.vmid, **mistake)
    assert not new.exists
    assert stopped_vm.tasks().keys() == before.keys()


@scenario("create_vm", live=["blocking"])
def test_an_id_that_is_taken_is_refused_and_its_guest_left_alone(host, via, stopped_vm):
    before = stopped_vm.config()
    with pytest.raises(Failed, match=str(stopped_vm.vmid)):
        via.create_vm(f"{host.mark}-twin", **place(host, stopped_vm), disk=1)
    assert stopped_vm.config() == before


@scenario("guest.make_template", "guest.clone")
def test_a_vm_becomes_a_template_and_its_clone_is_set_up(host, via):
    storage = host.storage("images", snapshots=True)
    source, clone = host.vm(storage=storage, net0=f"virtio,bridge={host.bridge}"), host.reserve()
    via.on(source).make_template()
    original = source.config()
    assert original["template"] == "1"
    assert f"base-{source.vmid}-" in original["scsi0"]

    login = {"user": "admin", "ip": "192.0.2.11/24", "gateway": "192.0.2.1"}
    via.on(source).clone(clone.name, vmid=clone.vmid, memory=96, disk=1, **login)

    config = clone.config()
    assert (config["name"], config["memory"], config["ciuser"]) == (clone.name, "96", "admin")
    assert options(config["ipconfig0"]) == {"ip": "192.0.2.11/24", "gw": "192.0.2.1"}
    assert any("cloudinit" in value for value in config.values())
    assert options(config["net0"])["virtio"] != options(original["net0"])["virtio"]
    assert options(config["scsi0"])["size"] == "1G"
    assert source.config() == original


@scenario("guest.make_template", "guest.clone", live=["blocking", "mcp"])
def test_a_container_template_in_a_directory_is_cloned_in_full(host, via):
    storage = host.storage("rootdir", types=DIRECTORIES)
    source, clone = host.container(storage=storage), host.reserve()
    via.on(source).make_template()
    assert source.config()["template"] == "1"
    assert source.tasks("active") == {}

    via.on(source).clone(clone.name, vmid=clone.vmid)

    root = volume(clone.config()["rootfs"])
    assert f"base-{source.vmid}" not in root
    assert list(clone.volumes(storage)) == [root]


@KINDS
@scenario("guest.clone", live=["async"])
def test_a_clone_from_local_storage_arrives_on_another_node(host, via, kind):
    nodes, content = [host.node, host.other_node], "images" if kind == "vm" else "rootdir"
    storage = host.storage(content, shared=False, nodes=nodes, types=DIRECTORIES)
    source, clone = host.guest(kind, storage=storage), host.reserve()

    via.on(source).clone(clone.name, vmid=clone.vmid, node=host.other_node)

    config = clone.config()
    disk = volume(config["scsi0" if kind == "vm" else "rootfs"])
    assert (source.node, clone.node, storage_of(disk)) == (*nodes, storage)
    assert "lock" not in config
    assert (list(clone.volumes(storage)), clone.volumes(storage, host.node)) == ([disk], {})


@scenario("guest.clone", live=["command", "mcp"])
def test_a_clone_waits_for_its_address(host, via, booted_vm):
    if not booted_vm.addresses():
        pytest.skip(f"no DHCP server answers on {host.bridge}")
    source, clone = host.bootable_vm(), host.reserve()

    made = via.on(source).clone(clone.name, vmid=clone.vmid, start=True, wait_for_address=True)

    assert made["addresses"][0] in clone.addresses()


@scenario("download_template")
def test_a_node_downloads_an_iso_but_not_over_another(host, via):
    url, storage, name = host.iso_url, host.storage("iso"), host.label("download.iso")
    where = {"node": host.node, "storage": storage, "filename": name}

    def stored():
        return [row for row in host.raw.content(host.node, storage) if name in row["volid"]]

    via.download_template(url, **where)
    (file,) = stored()
    assert file["volid"] == f"{storage}:iso/{name}"
    assert file["size"] > 0

    with pytest.raises(Failed, match=r"exist|already"):
        via.download_template(url, **where)
    assert stored() == [file]
