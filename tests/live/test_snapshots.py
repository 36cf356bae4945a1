import pytest

from tests.live.scenario import KINDS, scenario
from tests.live.surfaces import Failed


def with_snapshots(host, kind, **config):
    storage = host.storage("images" if kind == "vm" else "rootdir", snapshots=True)
    return host.guest(kind, storage=storage, **config)


@KINDS
@scenario("guest.snapshot", "guest.snapshots", "guest.rollback", "guest.delete_snapshot")
def test_a_snapshot_is_taken_rolled_back_to_and_deleted(host, via, kind):
    guest = host.shared(f"{kind} for snapshots", lambda: with_snapshots(host, kind))
    name = f"by-{via.name}"
    guest.set(cores=1)

    via.on(guest).snapshot(name, description="before & after: 100%")
    assert guest.snapshots()[name]["description"].strip() == "before & after: 100%"
    assert {row["name"] for row in via.on(guest).snapshots().data} == guest.snapshots().keys()

    guest.set(cores=2)
    via.on(guest).rollback(name)
    assert (guest.config()["cores"], guest.status) == ("1", "stopped")

    via.on(guest).delete_snapshot(name)
    assert name not in guest.snapshots()
    assert "lock" not in guest.config()


@scenario("guest.snapshot", "guest.rollback", live=["async", "mcp"])
def test_a_snapshot_with_memory_brings_back_a_running_vm(host, via):
    vm = with_snapshots(host, "vm").bring_to("running")
    via.on(vm).snapshot("warm", memory=True)
    assert vm.snapshots()["warm"]["vmstate"] == 1

    vm.bring_to("stopped")
    via.on(vm).rollback("warm")
    assert vm.status == "running"


@scenario("guest.rollback", live=["blocking", "mcp"])
def test_a_start_that_fails_after_a_rollback_is_reported_with_its_cause(host, via):
    vm = with_snapshots(host, "vm", net0="virtio,bridge=nosuch0")
    vm.change("POST", "snapshot", {"snapname": "broken"})
    vm.set(delete="net0")

    with pytest.raises(Failed, match="nosuch0") as failure:
        via.on(vm).rollback("broken", start=True)

    assert "may still take effect" not in str(failure.value)
    assert vm.status == "stopped"
