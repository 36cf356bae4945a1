import pytest

from tests.live.scenario import KINDS, scenario
from tests.live.surfaces import Failed
from tests.live.test_migration import on_both
from tests.live.test_snapshots import with_snapshots


def settings(guest):
    return {key: value for key, value in guest.config().items() if key != "digest"}


@KINDS
@scenario("guest.configure", "guest.snapshot")
def test_settings_and_a_snapshot_are_undone_in_reverse_order(host, via, kind):
    guest = with_snapshots(host, kind, description="old & 100% ours\nsecond line")
    before = settings(guest)
    first = via.on(guest).configure(cores=3, description="new", onboot=True)
    second = via.on(guest).snapshot("between")
    third = via.on(guest).configure(cores=2, memory=768)

    with pytest.raises(Failed, match="cores is 2, where the change left 3"):
        via.undo(first)
    for each in (third, second, first):
        via.undo(each)

    assert settings(guest) == before
    assert "between" not in guest.snapshots()


@scenario("guest.configure", "guest.stop", live=["blocking", "mcp"])
def test_a_pending_change_and_a_stop_are_undone(host, via):
    vm = host.vm(cores=1).bring_to("running")
    changed = via.on(vm).configure(cores=2)
    assert "cores" in vm.pending()

    via.undo(changed)
    assert not vm.pending()
    stopped = via.on(vm).stop()
    via.undo(stopped)
    assert vm.status == "running"


@scenario("guest.configure", live=["blocking"])
def test_a_detached_disk_goes_back_into_its_slot_and_the_boot_order(host, via):
    vm = host.vm()
    vm.set(boot="order=scsi0")
    before = settings(vm)
    detached = via.on(vm).configure(delete="scsi0")
    assert "unused0" in vm.config()

    via.undo(detached)
    assert settings(vm) == before


@scenario("guest.migrate", live=["async", "command"])
def test_a_move_to_another_node_and_storage_is_undone(host, via):
    first = on_both(host, "images", shared=False)
    second = on_both(host, "images", shared=False, but=first)
    vm = host.vm(storage=first).bring_to("running")

    via.undo(via.on(vm).migrate(host.other_node, storage=second))

    assert (vm.node, vm.config()["scsi0"].partition(":")[0]) == (host.node, first)


@scenario("guest.clone", live=["blocking", "mcp"])
def test_a_clone_is_deleted_unless_it_has_been_reconfigured(host, via):
    source, clone = host.vm(), host.reserve()
    made = via.on(source).clone(clone.name, vmid=clone.vmid)
    changed = via.on(clone).configure(cores=3)

    with pytest.raises(Failed, match=r"config changed \(cores\)"):
        via.undo(made)
    via.undo(changed)
    via.undo(made)
    assert (clone.exists, source.exists) == (False, True)


@scenario("guest.delete", via=["mcp"])
@KINDS
def test_the_safety_net_brings_a_deleted_guest_back(host, via, kind):
    via.serve("--access", "full", "--safety-net")
    host.expect_backups()
    guest = host.guest(kind, cores=2)
    deleted = via.on(guest).delete()
    assert "This can be undone." in deleted.question
    assert not guest.exists

    via.undo(deleted)
    assert guest.config()["cores"] == "2"


@scenario("guest.rollback", via=["mcp"])
def test_the_safety_net_takes_a_rollback_back_whole(host, via):
    via.serve("--access", "full", "--safety-net")
    host.expect_backups()
    guest = with_snapshots(host, "vm", cores=1)
    via.on(guest).snapshot("old")
    guest.set(cores=2)
    rolled = via.on(guest).rollback("old")
    assert ("This can be undone." in rolled.question, guest.config()["cores"]) == (True, "1")

    via.undo(rolled)
    assert (guest.config()["cores"], "old" in guest.snapshots()) == ("2", True)
