import pytest

from tests.live.scenario import SDK, scenario
from tests.live.surfaces import Failed

DISK_JOBS = [f"guest.{verb}_disk" for verb in ("add", "grow", "move", "detach", "delete")]
MIB = 2**20


def a_disks_life(host, via, guest, key, **mount):
    content = "images" if guest.is_vm else "rootdir"
    first = host.storage(content)
    second = host.storage(content, but=first)
    others = guest.volumes(first) | guest.volumes(second)

    def own():
        found = guest.volumes(first) | guest.volumes(second)
        return {volid: size for volid, size in found.items() if volid not in others}

    via.on(guest).add_disk("128M", storage=first, **mount)
    (old,) = own()
    assert guest.config()[key].startswith(old)
    via.on(guest).grow_disk("+32M", disk=old)
    assert own() == {old: 160 * MIB}

    assert "unused0" in via.on(guest).move_disk(key.upper(), second).text
    (new,) = own().keys() - {old}
    assert (guest.config()[key].split(",")[0], guest.config()["unused0"]) == (new, old)

    assert "unused1" in via.on(guest).detach_disk(key).text
    via.on(guest).delete_disk("unused0")
    assert own().keys() == {new} == {guest.config()["unused1"]}

    guest.set(**{key: ",".join([new, *(f"mp={path}" for path in mount.values())])})
    via.on(guest).delete_disk(key, attached=True)
    assert own() == {}
    assert not guest.config().keys() & {key, "unused0", "unused1"}


@scenario(*DISK_JOBS)
def test_a_vms_disk_is_added_grown_moved_detached_and_erased(host, via):
    a_disks_life(host, via, host.shared("vm for devices", host.vm), "scsi1")


@scenario(*DISK_JOBS, live=["async"])
def test_a_mount_point_is_added_grown_moved_detached_and_erased(host, via):
    container = host.shared("container for devices", host.container)
    a_disks_life(host, via, container, "mp0", mount="/data")


@scenario("guest.delete_disk", "guest.move_disk", live=["blocking"])
def test_a_running_vms_disk_is_erased_only_where_no_snapshot_needs_it(host, via):
    storage = host.storage("images", snapshots=True)
    vm, other = host.vm(storage=storage), host.storage("images", but=storage)
    vm.change("POST", "snapshot", {"snapname": "keep"})
    before = vm.volumes(storage)
    with pytest.raises(Failed, match="keep"):
        via.on(vm).delete_disk("scsi0", attached=True)
    assert vm.volumes(storage) == before

    vm.change("DELETE", "snapshot/keep")
    via.on(vm.bring_to("running")).move_disk("scsi0", other, delete_source=True)
    assert (len(vm.volumes(storage)), len(vm.volumes(other)), vm.status) == (0, 1, "running")


def cards_and_ports(host, via, guest):
    via.on(guest).set_nic(3, bridge=host.bridge)
    card = set(guest.config()["net3"].split(","))
    via.on(guest).set_nic("net3", vlan=20, firewall=True)
    assert set(guest.config()["net3"].split(",")) == card | {"tag=20", "firewall=1"}

    def rules():
        return [(row["action"], row["enable"]) for row in guest.get("firewall/rules")]

    for rule in ({"action": "REJECT"}, {"action": "DROP", "source": "192.0.2.9"}):
        guest.change("POST", "firewall/rules", {"type": "in", "enable": 1} | rule)
    assert "firewall is off" in via.on(guest).open_port(443, source="192.0.2.0/24").text
    assert rules() == [("DROP", 1), ("ACCEPT", 1), ("REJECT", 1)]
    assert "stays open" in via.on(guest).close_port(443).text
    assert rules() == [("DROP", 1), ("REJECT", 1)]
    for _ in rules():
        guest.change("DELETE", "firewall/rules/0")

    via.on(guest).remove_nic(3)
    assert "net3" not in guest.config()


NETWORK_JOBS = ("guest.set_nic", "guest.remove_nic", "guest.open_port", "guest.close_port")


@scenario(*NETWORK_JOBS)
def test_a_vms_card_and_port(host, via):
    cards_and_ports(host, via, host.shared("vm for devices", host.vm))


@scenario(*NETWORK_JOBS, live=["blocking"])
def test_a_containers_card_and_port(host, via):
    cards_and_ports(host, via, host.shared("container for devices", host.container))


@scenario("guest.add_tags", "guest.remove_tags", "guest.set_pool")
def test_tags_and_pools(host, via):
    vm, outer = host.shared("vm for devices", host.vm), host.pool()
    vm.set(tags="old")
    via.on(vm).add_tags("New")
    assert vm.config()["tags"] == "new;old"
    via.on(vm).remove_tags("old")
    assert vm.config()["tags"] == "new"
    for pool in (outer, host.pool("inner", under=outer), "none"):
        via.on(vm).set_pool(pool)
        assert vm.row.get("pool", "none") == pool


@scenario("guest.set_ha")
def test_a_stopped_guest_joins_ha_as_stopped_and_leaves(host, via):
    host.require_ha()
    vm = host.vm()

    def states():
        return [
            row["state"] for row in host.raw.get("/cluster/ha/resources") if row["sid"] == vm.sid
        ]

    via.on(vm).set_ha()
    assert states() == ["stopped"]
    via.on(vm).set_ha(remove=True)
    assert (states(), vm.status) == ([], "stopped")


@scenario("guest.config", via=SDK)
def test_a_handle_reads_its_config(host, via):
    vm = host.shared("vm for devices", host.vm)
    assert vm.name in via.on(vm).config().text
