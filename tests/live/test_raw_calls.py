import pytest

from tests.live.raw import options
from tests.live.scenario import scenario
from tests.live.surfaces import Failed


@scenario("guest.configure")
def test_settings_are_stored(host, via):
    vm = host.shared("VM for settings", host.vm)
    vm.set(cores=1, ostype="other", startup="order=1")

    via.on(vm).configure({"ostype": "l26"}, cores=2, description=via.name, delete="startup")

    config = vm.config()
    assert (config["cores"], config["ostype"], config.get("startup")) == ("2", "l26", None)
    assert config["description"].strip() == via.name


@scenario("preview", "aftermath")
def test_a_raw_call_is_carried_out_with_its_task(host, via):
    storage = host.storage("images")
    vm = host.vm(storage=storage)
    via.api("PUT", f"{vm.path}/resize", {"disk": "scsi0", "size": "+64M"})
    assert options(vm.config()["scsi0"])["size"] == "128M"
    assert list(vm.volumes(storage).values()) == [128 * 2**20]


@scenario(via=("command", "mcp"))
def test_a_size_without_a_unit_is_refused(via, stopped_vm):
    before = stopped_vm.config(), stopped_vm.tasks().keys()
    with pytest.raises(Failed, match="unit"):
        via.api("PUT", f"{stopped_vm.path}/resize", {"disk": "scsi0", "size": "+20"})
    assert (stopped_vm.config(), stopped_vm.tasks().keys()) == before


@scenario(via=["mcp"])
def test_a_password_in_a_guests_notes_reaches_no_reader(via, stopped_vm):
    stopped_vm.set(description="mirror: https://user:hunter2secret@mirror.invalid/debian")
    via.serve("--access", "read")

    details, config = via.on(stopped_vm).details(), via.api("GET", f"{stopped_vm.path}/config")
    pending = via.api("GET", f"{stopped_vm.path}/pending")

    for answer in (details, config, pending):
        assert "mirror.invalid" in answer.text
        assert "hunter2secret" not in answer.text
    assert "hunter2secret" in stopped_vm.config()["description"]


@scenario(live=["blocking", "command"])
def test_a_refusal_that_no_privilege_lifts_does_not_ask_for_one(host, via, stopped_vm):
    with pytest.raises(Failed, match="root@pam") as only_root:
        via.api("POST", f"{stopped_vm.path}/status/start", {"skiplock": 1})

    new = host.reserve()
    params = {"vmid": new.vmid, "name": new.name, "pool": "no-such-pool"}
    with pytest.raises(Failed, match="no-such-pool") as no_pool:
        via.api("POST", f"/nodes/{host.node}/qemu", params)

    assert not new.exists
    for failure in (only_root, no_pool):
        assert "grant" not in str(failure.value).lower()
