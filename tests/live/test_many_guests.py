import pytest

from tests.live.scenario import scenario
from tests.live.surfaces import Failed


@scenario("power_guests", "snapshot_guests", "backup_guests")
def test_the_guests_of_a_tag_are_done_and_no_other(host, via, stopped_vm):
    tag, storage, name = host.label("pair"), host.storage("backup"), "together"
    vms = [host.vm(storage=host.storage("images", snapshots=True), tags=tag) for _ in range(2)]
    before = stopped_vm.tasks()

    # A stopped VM's backup runs QEMU, so a start right after it meets the lock of its cleanup.
    via.power_guests("start", tag=tag)
    assert [vm.status for vm in vms] == ["running", "running"]
    via.power_guests("stop", tag=tag)
    assert [vm.status for vm in vms] == ["stopped", "stopped"]
    via.snapshot_guests(name, tag=tag)
    assert [name in vm.snapshots() for vm in vms] == [True, True]
    via.backup_guests(tag=tag, storage=storage, notes=host.label("notes"))
    assert [len(vm.backups(storage)) for vm in vms] == [1, 1]

    assert stopped_vm.tasks().keys() == before.keys()


@scenario("power_guests", live=["blocking", "mcp"])
def test_one_guests_failure_fails_the_job_after_the_others_are_done(host, via):
    broken, sound = host.vm(net0="virtio,bridge=nosuch0"), host.vm()
    with pytest.raises(Failed, match="nosuch0"):
        via.power_guests("start", guests=[broken.vmid, sound.vmid], concurrency=1)
    assert (broken.status, sound.status) == ("stopped", "running")


@scenario("snapshot_guests", live=["command", "mcp"])
def test_a_pool_is_its_direct_members_unless_sub_pools_are_asked_for(host, via):
    storage, pool = host.storage("images", snapshots=True), host.pool()
    inner = host.pool("inner", under=pool)
    member, nested = (host.vm(storage=storage, pool=each) for each in (pool, inner))

    assert inner in via.snapshot_guests("direct", pool=pool).text
    via.snapshot_guests("deep", pool=f"{pool}/*")

    assert (set(member.snapshots()), set(nested.snapshots())) == ({"direct", "deep"}, {"deep"})
