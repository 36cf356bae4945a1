import pytest

from tests.live.scenario import scenario
from tests.live.surfaces import Failed


def new_tasks(guest, before):
    return [row["type"] for upid, row in guest.tasks().items() if upid not in before]


@scenario("guest.start", "guest.suspend", "guest.resume", "guest.reset", "guest.stop")
def test_a_vm_goes_through_its_states(via, blank_vm):
    vm = via.on(blank_vm)
    assert vm.start()["changed"]
    assert blank_vm.status == "running"
    vm.suspend()
    assert blank_vm.status == "paused"
    vm.resume()
    assert blank_vm.status == "running"

    before = blank_vm.tasks()
    assert not vm.start()["changed"]
    vm.reset()
    assert new_tasks(blank_vm, before) == ["qmreset"]

    vm.stop()
    assert blank_vm.status == "stopped"


@scenario("guest.reboot", "guest.shutdown", "guest.power")
def test_a_container_reboots_shuts_down_and_starts(via, running_container):
    guest, container = running_container, via.on(running_container)
    consoles = "1" if guest.config().get("tty") == "3" else "3"
    guest.set(tty=consoles)
    assert guest.pending() == {"tty": consoles}

    container.reboot()
    assert (guest.status, guest.pending()) == ("running", {})
    assert guest.config(current=1)["tty"] == consoles

    container.shutdown()
    assert guest.status == "stopped"
    container.power("start")
    assert guest.status == "running"


@scenario("guest.stop", live=["command"])
def test_stop_overrules_a_shutdown_that_hangs(host, via, blank_vm):
    blank_vm.bring_to("running")
    with host.hanging_task():
        shutdown = host.raw.send("POST", f"{blank_vm.path}/status/shutdown", {"timeout": 200})

    via.on(blank_vm).stop()

    assert blank_vm.status == "stopped"
    assert host.raw.ending(shutdown) != "OK"


@scenario("guest.stop", live=["blocking"])
def test_a_vm_that_hangs_and_tells_no_status_is_stopped(host, via, blank_vm):
    host.freeze(blank_vm.bring_to("running"))
    via.on(blank_vm).stop()
    assert blank_vm.status == "stopped"


@scenario("guest.shutdown", live=["async", "mcp"])
def test_a_forced_shutdown_stops_a_guest_that_ignores_it(via, blank_vm):
    via.on(blank_vm.bring_to("running")).shutdown(grace=1, force=True)
    assert blank_vm.status == "stopped"


@scenario("guest.start", live=["blocking"])
def test_a_start_that_fails_is_a_failure(host, via):
    vm = host.vm(net0="virtio,bridge=nosuch0")
    with pytest.raises(Failed, match="nosuch0"):
        via.on(vm).start()
    assert vm.status == "stopped"


@scenario("find_guests", via=("async", "blocking", "mcp"))
def test_the_listing_does_not_contradict_what_the_client_just_did(host, via, blank_vm):
    def listed(status):
        return [row["vmid"] for row in via.find_guests(str(blank_vm.vmid), status=status).data]

    with host.lagging_listing():
        via.on(blank_vm).start()
        assert blank_vm.vmid in listed("running")
        via.on(blank_vm).stop()
        assert blank_vm.vmid in listed("stopped")
        assert blank_vm.vmid not in listed("running")
