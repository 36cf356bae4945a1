import io
import re
import string

import pytest
from PIL import Image

from tests.live.scenario import SDK, scenario
from tests.live.surfaces import Failed

PRINTABLE = "".join(sorted(string.printable[:95]))
# A virtual terminal on which no login waits.
TTY = "/dev/tty9"


@pytest.fixture
def vm_with_screen(booted_vm):
    if re.search("serial|none", str(booted_vm.config().get("vga"))):
        pytest.skip("the template has no display")
    return booted_vm


@pytest.fixture
def shell_container(host):
    return host.shared("shell", lambda: host.container(cmode="shell")).bring_to("running")


def colours(png):
    """From the commonest down."""
    counted = Image.open(io.BytesIO(png)).convert("RGB").getcolors(2**24)
    return [colour for _, colour in sorted(counted, reverse=True)]


@scenario("guest.screenshot", "guest.type_text", "guest.press_keys")
def test_every_printable_character_arrives_and_the_screen_shows_the_guest(
    host, via, vm_with_screen
):
    vm = vm_with_screen
    if not host.demo:
        read = f"exec <{TTY}; head -n1 >/tmp/typed; printf '\\033[41m\\033[2J' >{TTY}"
        vm.agent_run("sh", "-c", f"rm -f /tmp/typed; printf '\\033c' >{TTY}")
        vm.change("POST", "agent/exec", {"command": ["sh", "-c", read]})
    via.on(vm).press_keys("ctrl-alt-f9")
    before = via.on(vm).screenshot().data
    via.on(vm).type_text(PRINTABLE, keys="enter")
    after = via.on(vm).screenshot().data
    if host.demo:
        assert host.demo.typed(vm.vmid).endswith(f"{PRINTABLE}\n")
        assert before != after
    else:
        assert vm.agent_run("cat", "/tmp/typed") == f"{PRINTABLE}\n"
        red, green, blue = colours(after)[0]
        assert (colours(before)[0], red > 128, green, blue) == ((0, 0, 0), True, 0, 0)


@scenario("guest.screenshot", live=["blocking"])
def test_a_stopped_vm_has_no_screen(via, stopped_vm):
    with pytest.raises(Failed, match="is stopped"):
        via.on(stopped_vm).screenshot()


@scenario("guest.terminal", via=SDK)
def test_a_serial_port_answers(host, via, booted_vm):
    if host.demo:
        booted_vm = host.vm(serial0="socket").bring_to("running")
    elif "serial0" not in booted_vm.config():
        pytest.skip("the template has no serial port")
    with via.terminal(booted_vm) as call:
        call("send", "\n")
        if call("expect", re.compile(r"# |login: "), timeout=30).endswith("login: "):
            pytest.skip("the template's serial port asks for a login")
        call("send", "uname\n")
        assert call("expect", "Linux\n", timeout=30).endswith("uname\nLinux\n")


@scenario("guest.terminal", via=SDK)
def test_a_container_answers(via, shell_container):
    with via.terminal(shell_container) as call:
        call("send", "uname\n")
        assert call("expect", "Linux\n", timeout=30).endswith("uname\nLinux\n")


@scenario("guest.terminal", via=SDK)
def test_input_that_is_sent_just_before_leaving_arrives(host, via, shell_container):
    if host.demo:
        pytest.skip("the demo's shell has no variables")
    for line in ("left=a\n", "left=${left}b\n", "left=${left}c\n"):
        with via.terminal(shell_container) as call:
            call("send", line)
    assert "\nabc\n" in via.on(shell_container).type_text("echo $left\n")["output"]


@scenario("guest.type_text", live=["command", "mcp"])
def test_typing_into_a_container_gives_plain_text(via, shell_container):
    assert "uname\nLinux\n" in via.on(shell_container).type_text("uname\n")["output"]
