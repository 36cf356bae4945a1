import pytest

from tests.live.raw import storage_of, volume
from tests.live.scenario import scenario
from tests.live.surfaces import Failed


def on_both(host, content, **wanted):
    return host.storage(content, nodes=[host.node, host.other_node], **wanted)


def assert_arrived(guest, node, status):
    assert (guest.node, guest.status, guest.config().get("lock")) == (node, status, None)


@scenario("guest.migrate")
def test_a_running_vm_moves_live_on_shared_storage(host, via):
    storage = on_both(host, "images", shared=True)
    vm = host.vm(storage=storage).bring_to("running")
    disk = vm.config()["scsi0"]

    via.on(vm).migrate(host.other_node)

    assert_arrived(vm, host.other_node, "running")
    assert vm.config()["scsi0"] == disk


@scenario("guest.migrate", live=["blocking"])
def test_a_running_vm_takes_its_local_disk_to_the_storage_that_is_named(host, via):
    first = on_both(host, "images", shared=False)
    second = on_both(host, "images", shared=False, but=first)
    vm = host.vm(storage=first).bring_to("running")

    via.on(vm).migrate(host.other_node, storage=second)

    assert_arrived(vm, host.other_node, "running")
    disk = volume(vm.config()["scsi0"])
    assert (storage_of(disk), list(vm.volumes(second))) == (second, [disk])
    assert vm.volumes(first, host.node) == {}


@scenario("guest.migrate", live=["command"])
def test_a_running_container_is_restarted_on_the_target(host, via):
    guest = host.container(storage=on_both(host, "rootdir", shared=True)).bring_to("running")
    via.on(guest).migrate(host.other_node)
    assert_arrived(guest, host.other_node, "running")


@scenario("guest.migrate", live=["mcp"])
def test_a_local_snapshot_blocks_a_live_migration_before_it_starts(host, via):
    vm = host.vm(storage=on_both(host, "images", shared=False, snapshots=True))
    vm.change("POST", "snapshot", {"snapname": "local"})
    before = vm.bring_to("running").tasks()

    with pytest.raises(Failed, match="snapshot"):
        via.on(vm).migrate(host.other_node)

    assert_arrived(vm, host.node, "running")
    assert vm.tasks().keys() == before.keys()


@scenario("drain")
def test_a_drain_leaves_the_node_empty(host, via):
    node, target = host.empty_node()
    shared = host.storage("images", shared=True, nodes=[node, target])
    running = host.vm(node=node, storage=shared).bring_to("running")
    stopped = host.vm(node=node, storage=shared)

    via.drain(node, target=target)

    assert_arrived(running, target, "running")
    assert_arrived(stopped, target, "stopped")
    assert [row for row in host.raw.listing().values() if row["node"] == node] == []


@scenario("drain", live=["blocking", "mcp"])
def test_a_drain_that_leaves_a_guest_behind_is_not_ok(host, via):
    node, target = host.empty_node()
    local = host.storage("images", shared=False, snapshots=True, nodes=[node, target])
    stuck, free = host.vm(node=node, storage=local), host.vm(node=node, storage=local, scsi0=None)
    stuck.change("POST", "snapshot", {"snapname": "local"})
    stuck.bring_to("running")

    with pytest.raises(Failed, match=str(stuck.vmid)):
        via.drain(node, target=target)

    assert_arrived(stuck, node, "running")
    assert_arrived(free, target, "stopped")


def ha_state(host, guest):
    rows = host.raw.get("/cluster/ha/status/current")
    return next((row["state"] for row in rows if row.get("sid") == guest.sid), None)


@scenario("guest.start", "guest.migrate", "guest.stop", "guest.delete", live=["async"])
def test_a_job_on_an_ha_guest_returns_when_ha_has_done_the_work(host, via):
    host.require_ha()
    vm = host.vm(storage=on_both(host, "images", shared=True))
    sid = vm.sid
    host.raw.change("POST", "/cluster/ha/resources", {"sid": sid, "state": "stopped"})
    host.raw.until(lambda: ha_state(host, vm) == "stopped", f"HA to take {vm} on")

    via.on(vm).start()
    assert vm.status == "running"
    via.on(vm).migrate(host.other_node)
    assert_arrived(vm, host.other_node, "running")
    via.on(vm).stop()
    assert vm.status == "stopped"

    with pytest.raises(Failed, match="purge"):
        via.on(vm).delete()
    via.on(vm).delete(purge=True)
    assert not vm.exists
    assert sid not in [row["sid"] for row in host.raw.get("/cluster/ha/resources")]
