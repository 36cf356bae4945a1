import hashlib
import random

import pytest

from tests.live.scenario import KINDS, NOT_MCP, SDK, scenario
from tests.live.surfaces import Failed


@pytest.fixture
def guest(request, host, kind):
    if kind == "container":
        host.require_ssh()
    return request.getfixturevalue("booted_vm" if kind == "vm" else "running_container")


def mode(host, guest, path):
    return host.run_inside(guest, "stat", "-c", "%a %u", path).strip()


@KINDS
@scenario("guest.run")
def test_a_program_gets_its_arguments_and_gives_its_exit_code(via, guest):
    done = via.on(guest).run(["echo", "a  b", "$HOME;", "'"])
    assert (done["returncode"], done["stdout"]) == (0, "a  b $HOME; '\n")

    failed = via.on(guest).run(["cat", "/no/such/file"])
    assert (failed["returncode"], failed["stdout"]) == (1, "")
    assert "/no/such/file" in failed["stderr"]


@KINDS
@scenario("guest.run", live=["command", "mcp"])
def test_a_shell_command_gets_its_input(host, via, guest):
    path = f"/tmp/input-{via.name}"
    assert via.on(guest).run(f"dd of={path}", stdin="one\ntwo\n")["returncode"] == 0
    assert host.run_inside(guest, "cat", path) == "one\ntwo\n"


@scenario("guest.run", live=["blocking", "mcp"])
def test_a_program_that_does_not_exist_is_named_as_the_cause(via, booted_vm):
    with pytest.raises(Failed, match=r"nosuchprogram.*does not exist"):
        via.on(booted_vm).run(["nosuchprogram"])


@scenario("guest.write_file", "guest.read_file")
def test_a_file_is_written_to_a_vm_and_read_back(host, via, booted_vm):
    path, content = f"/tmp/by {via.name}", f"100% + & = {via.name}\r\n"
    via.on(booted_vm).write_file(path, content.encode())
    assert booted_vm.get("agent/file-read", file=path)["content"] == content
    assert via.on(booted_vm).read_file(path).data == content.encode()


@KINDS
@scenario("guest.write_file", "guest.read_file", via=NOT_MCP, live=["async"])
def test_every_byte_survives_a_write_and_a_read(host, via, guest):
    path, content = f"/tmp/bytes-{via.name}", bytes(range(256))
    via.on(guest).write_file(path, content)
    if host.demo:
        assert host.demo.files(guest.vmid)[path] == content
    else:
        assert bytes.fromhex(host.run_inside(guest, "od", "-An", "-v", "-tx1", path)) == content
    assert via.on(guest).read_file(path).data == content


@KINDS
@scenario("guest.write_file", via=NOT_MCP, live=SDK)
def test_a_file_of_1_mib_arrives_whole(host, via, guest):
    path, content = f"/tmp/large-{via.name}", random.Random(via.name).randbytes(2**20)
    via.on(guest).write_file(path, b"old")
    via.on(guest).write_file(path, content)
    if host.demo:
        assert host.demo.files(guest.vmid)[path] == content
    else:
        assert hashlib.sha256(content).hexdigest() in host.run_inside(guest, "sha256sum", path)
        assert ".write." not in host.run_inside(guest, "ls", "-a", "/tmp")


@KINDS
@scenario("guest.write_file", via=["command"])
def test_a_new_file_is_not_open_to_others_and_an_old_one_keeps_its_mode(host, via, guest):
    if host.demo:
        pytest.skip("the demo's files have no modes; tests/commands tries them in a real shell")
    inside, path = via.on(guest), "/tmp/app.conf"
    inside.write_file(path, b"new")
    assert mode(host, guest, path) == "644 0"

    host.run_inside(guest, "sh", "-c", f"chown 7 {path} && chmod 640 {path}")
    inside.write_file(path, b"again")
    assert (mode(host, guest, path), host.run_inside(guest, "cat", path)) == ("640 7", "again")

    inside.write_file("/tmp/app.key", b"secret", mode="600")
    assert mode(host, guest, "/tmp/app.key") == "600 0"


@scenario("guest.addresses")
def test_a_vms_addresses_are_those_of_its_agent(via, booted_vm):
    before, listed = booted_vm.addresses(), via.on(booted_vm).addresses().data
    assert set(before) <= {each for each in listed if "." in each} <= set(booted_vm.addresses())


@scenario("guest.reboot", live=["blocking"])
def test_a_vm_is_not_rebooted_onto_a_missing_bridge(booted_vm, via):
    hotplug = booted_vm.config().get("hotplug", "1")
    booted_vm.set(hotplug="0")
    booted_vm.set(net7="virtio,bridge=nosuch0")
    try:
        with pytest.raises(Failed, match="no bridge nosuch0"):
            via.on(booted_vm).reboot()
        assert booted_vm.status == "running"
    finally:
        booted_vm.set(revert="net7", hotplug=hotplug)


@scenario("guest.reboot", live=["blocking"])
def test_a_start_that_fails_in_a_reboot_is_reported_with_its_cause(booted_vm, via):
    cores = booted_vm.config().get("cores", "1")
    booted_vm.set(cores="4000")
    try:
        with pytest.raises(Failed, match="vcpus allowed") as failure:
            via.on(booted_vm).reboot()
        assert "may still take effect" not in str(failure.value)
        assert booted_vm.status == "stopped"
    finally:
        booted_vm.set(cores=cores)


@scenario("guest.reboot", "guest.shutdown", live=["async"])
def test_a_vm_reboots_with_its_pending_change_and_then_shuts_down(via, booted_vm):
    memory = str(int(booted_vm.config()["memory"]) + 16)
    booted_vm.set(memory=memory)
    assert booted_vm.pending() == {"memory": memory}

    via.on(booted_vm).reboot()
    assert (booted_vm.status, booted_vm.config(current=1)["memory"]) == ("running", memory)

    booted_vm.wait_for_agent()
    via.on(booted_vm).shutdown()
    assert booted_vm.status == "stopped"
