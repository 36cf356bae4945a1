"""A config change loses nothing, says what waits, and is judged by what it does."""

import re

import pytest

from tests.live.host import SMALL_GIB
from tests.live.raw import options, volume
from tests.live.scenario import KINDS, scenario
from tests.live.surfaces import Failed
from tests.workflows.config_cases import MAC

ONE = ["blocking", "command"]


@scenario("guest.configure", live=ONE)
def test_a_disk_is_not_swapped_nor_relabelled(host, via):
    storage = host.storage("images")
    vm = host.vm(storage=storage)
    before = vm.config(), vm.volumes(storage)

    assert not via.on(vm).configure({"scsi0": f"{storage}:{SMALL_GIB}"})["changed"]
    for value in (f"{storage}:1", re.sub(r"size=\w+", "size=20G", vm.config()["scsi0"])):
        with pytest.raises(Failed, match="grow_disk"):
            via.on(vm).configure({"scsi0": value})

    assert (vm.config(), vm.volumes(storage)) == before


@scenario("guest.configure", live=["blocking", "mcp"])
def test_a_mount_asked_for_twice_is_made_once(host, via):
    storage = host.storage("rootdir")
    container = host.container(storage=storage)
    for changed in (True, False):
        mount = {"mp0": f"{storage}:{SMALL_GIB},mp=/data"}
        assert via.on(container).configure(mount)["changed"] is changed
    assert len(container.volumes(storage)) == 2
    assert "unused0" not in container.config()


@KINDS
@scenario("guest.configure", live=["blocking", "mcp"])
def test_a_new_vlan_keeps_the_mac_and_a_repeat_plans_nothing(host, via, kind):
    card = f"{'virtio' if kind == 'vm' else 'name=eth0'},bridge={host.bridge}"
    guest = host.guest(kind, net0=card)
    [mac] = MAC.findall(guest.config()["net0"])
    tag = host.label("prod")

    for changed in (True, False):
        done = via.on(guest).configure({"net0": f"{card},tag=10"}, tags=tag.upper(), onboot=False)
        assert done["changed"] is changed

    config = guest.config()
    assert (mac in config["net0"], options(config["net0"])["tag"]) == (True, "10")
    assert config["tags"].lower() == tag


@scenario("guest.configure", "guest.details", live=["blocking", "mcp"])
def test_a_mask_is_never_stored(host, via):
    vm = host.vm(cipassword="hunter2secret", ide2=f"{host.storage('images')}:cloudinit")

    def password():
        return re.search("password: .*", vm.get("cloudinit/dump", type="user"))[0]

    before = None if host.demo else password()
    config = via.on(vm).details()["config"]
    via.on(vm).configure(config | {"cores": "2"})
    with pytest.raises(Failed, match="mask"):
        via.api("PUT", f"{vm.path}/config", {"cipassword": config["cipassword"]})

    assert vm.config()["cores"] == "2"
    assert host.demo or password() == before


@scenario("guest.details", via=("command", "mcp"))
def test_a_raw_change_says_what_waits_for_a_reboot(via, blank_vm):
    vm = blank_vm.bring_to("running")

    assert "rebooted: memory" in via.api("PUT", f"{vm.path}/config", {"memory": 96}).text

    assert vm.pending() == {"memory": "96"}
    shown = {"key": "memory", "running": "64", "pending": "96"}
    assert list(via.on(vm).details()["pending"]) == [shown]


@pytest.mark.parametrize("method", ["PUT", "POST"])
@scenario(via=("command", "mcp"), live=["mcp"])
def test_a_failed_hotplug_says_what_it_left(via, blank_vm, method):
    vm = blank_vm.bring_to("running")

    with pytest.raises(Failed, match=r"Stored as pending.*net2=virtio.*revert=net2"):
        via.api(method, f"{vm.path}/config", {"net2": "virtio,bridge=nope"})

    assert "bridge=nope" in vm.pending()["net2"]
    via.api("PUT", f"{vm.path}/config", {"revert": "net2"})
    assert vm.pending() == {}


@scenario("guest.configure", live=["blocking", "mcp"])
def test_a_job_foresees_that_hotplug(via, blank_vm):
    vm = blank_vm.bring_to("running")
    with pytest.raises(Failed, match="no bridge 'nope'"):
        via.on(vm).configure({"net2": "virtio,bridge=nope"})
    assert vm.pending() == {}


@scenario(via=["mcp"])
def test_a_raw_swap_is_announced_as_it_happens(host, via):
    storage = host.storage("images")
    vm = host.vm(storage=storage)
    old = volume(vm.config()["scsi0"])

    done = via.api("POST", f"{vm.path}/config", {"scsi0": host.disk(storage)})

    assert f"swaps {old} in scsi0 for an empty volume" in done.question
    assert vm.config()["unused0"] == old


@scenario(via=["mcp"])
def test_write_access_lets_nobody_in(host, via):
    storage = host.storage("images")
    vm, other = host.vm(storage=storage), host.vm(storage=storage)
    before = vm.config()
    via.serve("--access", "write")

    for params in (
        {"cipassword": "hunter2secret"},
        {"scsi0": f"{before['scsi0']},snapshot=1"},
        {"ide2": f"{host.iso},media=cdrom", "boot": "order=ide2;scsi0"},
        {"scsi1": volume(other.config()["scsi0"])},
        {"scsi0": host.disk(storage)},
    ):
        with pytest.raises(Failed, match="--access full"):
            via.api("PUT", f"{vm.path}/config", params)
    assert vm.config() == before

    via.api("PUT", f"{vm.path}/config", {"scsi1": host.disk(storage), "ide2": "none,media=cdrom"})
    assert vm.config()["boot"] == "order=scsi0;ide2"


@scenario(via=["mcp"])
def test_a_raw_rollback_says_that_it_stops_the_vm(host, via):
    vm = host.vm(storage=host.storage("images", snapshots=True))
    vm.change("POST", "snapshot", {"snapname": "before"})
    vm.bring_to("running")

    done = via.api("POST", f"{vm.path}/snapshot/before/rollback")

    assert "this stops it" in done.question
    assert ("is now stopped" in done.text, vm.status) == (True, "stopped")


@scenario(via=("command", "mcp"), live=["mcp"])
def test_a_new_firewall_rule_is_said_to_be_off(host, via):
    if host.demo:
        pytest.skip("the demo has no firewall")
    vm = host.vm()
    done = via.api("POST", f"{vm.path}/firewall/rules", {"type": "in", "action": "DROP"})
    assert "rule is off" in done.text
    assert not vm.get("firewall/rules")[0].get("enable")


@KINDS
@scenario("guest.configure", live=["blocking", "mcp"])
def test_the_boot_disk_grows_with_other_settings_and_only_once(host, via, kind):
    guest, key = host.guest(kind), "scsi0" if kind == "vm" else "rootfs"
    for changed in (True, False):
        assert via.on(guest).configure(disk=2, cores=2)["changed"] is changed
    assert (options(guest.config()[key])["size"], guest.config()["cores"]) == ("2G", "2")
