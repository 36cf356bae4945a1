"""Looking and typing on the demo, from a script, the command and MCP."""

import asyncio
import io
import json
import os
import random
import re
import select
import signal
import subprocess
import sys

import pytest
from mcp import Client
from PIL import Image

from mcp_adapter.protocol.server import make_server
from mcp_adapter.results.fitting import Result
from mcp_adapter.results.job_results import with_screen
from proxmox_sdk import (
    AsyncProxmox,
    DeadlineError,
    InvalidRequestError,
    NotFoundError,
    OutcomeUnknownError,
    Proxmox,
    ProxmoxError,
    RefusedError,
)
from proxmox_sdk.console import vnc_screen_blocking
from proxmox_sdk.console.keystrokes import Typing
from proxmox_sdk.safety import Policy
from proxmox_sdk.testing.server.console_peers import ScreenPeer, TerminalPeer
from proxmox_sdk.testing.server.upgraded_streams import DemoStream
from proxmox_sdk.workflows import Screenshot
from tests.mcp.bench import UNASKED, Bench
from tests.workflows.jobs import DNS, WEB, small_cluster


@pytest.fixture
def cluster():
    return small_cluster()


def tickets(cluster):
    return [each for each in cluster.requests if "proxy" in each.path]


@pytest.mark.parametrize(
    ("keys", "keysyms", "sequence"),
    [
        (" Ctrl+C ", [(0xFFE3, 99)], b"\x03"),
        ("Ctrl + c +", [(0xFFE3, 99), (0xFFE1, 43)], b"\x03+"),
        (["a", ",", " ", "\n"], [(97,), (44,), (32,), (0xFF0D,)], b"a, \r"),
        ("UP, Return", [(0xFF52,), (0xFF0D,)], b"\x1b[A\r"),
        (["alt--", "A"], [(0xFFE9, 45), (0xFFE1, 65)], b"\x1b-A"),
        ("shift-tab shift-a", [(0xFFE1, 0xFF09), (0xFFE1, 65)], b"\x1b[ZA"),
    ],
)
def test_keys_are_read_as_people_write_them(keys, keysyms, sequence):
    typing = Typing.of(None, None, keys)
    assert (typing.keysyms(None), typing.terminal_input()) == (keysyms, sequence)


@pytest.mark.parametrize(
    ("guest", "given", "cause"),
    [
        ("web", {"text": "café"}, "'é' cannot be typed"),
        ("web", {"text": "a", "secret": "pä"}, "a character of the secret cannot"),
        ("web", {"keys": "ctrl-entr"}, "Did you mean enter"),
        ("web", {"keys": "a-b"}, "no chord"),
        ("web", {"keys": "a , b"}, "name that key comma"),
        ("web", {"keys": "ctrl-,"}, "name that key comma"),
        ("web", {"keys": 5}, "named in text"),
        ("web", {"text": "x" * 1001}, "at most 1000"),
        ("web", {"text": ""}, "nothing to type"),
        ("dns", {"text": "a\x03"}, "name it as a key"),
        ("dns", {"keys": "ctrl-alt-delete"}, "a terminal has no ctrl-alt-delete"),
    ],
)
def test_what_cannot_be_typed_is_refused_before_any_of_it(cluster, guest, given, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        Proxmox.demo(cluster).guest(guest).type_text(**given)
    assert not tickets(cluster)


def test_another_layout_takes_only_what_is_sure_to_arrive():
    assert Typing.of("y1\r\n", None, None).keysyms("de") == [(121,), (49,), (0xFF0D,)]
    for layout, text in {"de": "/", "fr": "1", "mk": "a"}.items():
        with pytest.raises(InvalidRequestError, match=f"'{text}' cannot .* keyboard={layout}"):
            Typing.of(text, None, None).keysyms(layout)


def test_a_guest_without_that_console_is_told_so(cluster):
    cluster.add_vm("blind", status="running", config={"vga": "none"})
    cluster.add_vm("cloud", status="running", config={"vga": "serial1", "serial1": "socket"})
    pve = Proxmox.demo(cluster)
    causes = {"db": "is stopped", "dns": "no display", "blind": "is none", "cloud": "is serial1"}
    for name, cause in causes.items():
        with pytest.raises(ProxmoxError, match=cause):
            pve.guest(name).screenshot()
    with pytest.raises(ProxmoxError, match="no serial port"), pve.guest("blind").terminal():
        pass
    assert not tickets(cluster)
    assert "serial1\nhostname\ncloud\n" in pve.guest("cloud").type_text("hostname\n").output


def test_hardware_that_waits_for_a_restart_does_not_count(cluster):
    cluster.add_vm("vm", status="running", config={"keyboard": "de"})
    vm = Proxmox.demo(cluster).guest("vm")
    vm.api.config.put(vga="none", serial={0: "socket"}, delete="keyboard")
    assert not vm.screenshot().is_blank
    with pytest.raises(InvalidRequestError, match="keyboard=de"):
        vm.type_text("/")
    with pytest.raises(ProxmoxError, match="then stop and start it"), vm.terminal():
        pass


def test_each_key_of_a_keystroke_gets_its_time(cluster, monkeypatch):
    pauses = []
    monkeypatch.setattr(vnc_screen_blocking.sync_primitives, "sleep", pauses.append)
    Proxmox.demo(cluster).guest("web").type_text("aA", keys="ctrl-alt-f2")
    assert pauses[:3] == pytest.approx([0.03, 0.06, 0.09])


async def test_two_callers_do_not_mix_their_keys(cluster):
    web = await AsyncProxmox.demo(cluster).guest("web")
    await asyncio.gather(web.type_text("aaaa"), web.type_text("bbbb"))
    assert cluster.typed(WEB) in ("aaaabbbb", "bbbbaaaa")


@pytest.mark.parametrize("before", range(58, 68, 3))
def test_a_secret_is_masked_wherever_its_line_wraps_and_word_by_word(cluster, before):
    dns = Proxmox.demo(cluster).guest("dns")
    cluster.answer_command("correct", stderr="sh: correct: not found\n", returncode=127)
    output = dns.type_text(" " * before, secret="correct horse", keys="enter").output
    assert "sh: ***: not found" in output
    assert not re.search("cor|rect|horse", output)


@pytest.mark.parametrize(
    ("said", "cause"), [(b"OK", "did not start"), (b"OK\x1b[H\x1b[J", "showed that it is ready")]
)
def test_a_terminal_is_not_handed_over_before_it_is_ready(cluster, monkeypatch, said, cause):
    monkeypatch.setattr(TerminalPeer, "_say", lambda peer, text: peer.unsent.extend(said))
    dns = Proxmox.demo(cluster).guest("dns")
    with pytest.raises(DeadlineError, match=cause), dns.terminal(timeout=1):
        pass


def test_input_that_is_sent_just_before_leaving_arrives(cluster, monkeypatch):
    """The stand-in passes input on only while its viewer is still reading."""
    waiting, write, read = [], DemoStream.write, DemoStream.read

    def read_after_input(stream, *given):
        while waiting:
            write(stream, waiting.pop(0))
        return read(stream, *given)

    monkeypatch.setattr(DemoStream, "write", lambda _, data, timeout: waiting.append(data))
    monkeypatch.setattr(DemoStream, "read", read_after_input)
    with Proxmox.demo(cluster).guest("dns").terminal() as terminal:
        terminal.send("exit\n")
    assert cluster.typed(DNS) == "exit\n"


def test_a_terminal_refuses_what_is_no_text(cluster):
    with Proxmox.demo(cluster).guest("dns").terminal() as terminal:
        for given in (None, "\udc80"):
            with pytest.raises(InvalidRequestError, match="text"):
                terminal.send(given)
        with pytest.raises(InvalidRequestError, match="text"):
            terminal.expect(b"#")


def test_text_that_cannot_be_typed_in_time_is_not_begun(cluster):
    with pytest.raises(DeadlineError, match="Nothing was sent"):
        Proxmox.demo(cluster).guest("web").type_text("x" * 1000, timeout=20)
    assert cluster.typed(WEB) == ""


def test_a_drop_while_typing_is_an_unknown_outcome(cluster, monkeypatch):
    hear = ScreenPeer.hear

    def drop(peer, data):
        hear(peer, data)
        peer.is_open &= len(cluster.typed(WEB)) < 2

    monkeypatch.setattr(ScreenPeer, "hear", drop)
    with pytest.raises(OutcomeUnknownError, match="how much was typed"):
        Proxmox.demo(cluster).guest("web").type_text("abcd")
    assert (cluster.typed(WEB), len(tickets(cluster))) == ("ab", 1)


def test_a_password_that_another_viewer_replaced_leads_to_a_new_ticket(cluster, monkeypatch):
    decipher = ScreenPeer._deciphered
    wrong_once = lambda *it: decipher(*it) if len(tickets(cluster)) > 1 else b""  # noqa: E731
    monkeypatch.setattr(ScreenPeer, "_deciphered", wrong_once)
    assert Proxmox.demo(cluster).guest("web").screenshot().startswith(b"\x89PNG")
    assert (len(tickets(cluster)), cluster.typed(WEB)) == (2, "")


def test_what_expect_did_not_find_is_still_there_to_read(cluster):
    with Proxmox.demo(cluster).guest("dns").terminal() as terminal:
        assert "all its viewers share" in terminal.warnings[0]
        terminal.send("whoami\n")
        with pytest.raises(DeadlineError):
            terminal.expect("nobody", timeout=0.05)
        assert "whoami\nroot\n" in terminal.read()
        assert terminal.read(timeout=0) == ""


@pytest.mark.parametrize("limit", [{"protect": "name:*"}, {"exec_allow": "ls"}], ids=str)
def test_a_guest_that_may_not_be_typed_into_can_be_looked_at(cluster, limit, tmp_path):
    log = tmp_path / "audit.jsonl"
    pve = Proxmox.demo(cluster, policy=Policy(access="full", **limit), audit_log=log)
    web = pve.guest("web")
    assert not web.screenshot().is_blank
    [line] = map(json.loads, log.read_text().splitlines())
    assert (line["risk"], line["outcome"], line["arguments"]["vmid"]) == (
        "sensitive",
        "done",
        "100",
    )
    for refused in (lambda: web.press_keys("a"), web.api.vncproxy.post):
        with pytest.raises(RefusedError):
            refused()
    with pytest.raises(RefusedError), pve.guest("dns").terminal():
        pass
    assert len(tickets(cluster)) == 1


@pytest.mark.parametrize(
    "policy",
    [
        Policy(access="write"),
        Policy(access="full", exclude="qemu_vncproxy_post"),
        Policy(access="full", only="name:dns"),
    ],
    ids=["access", "exclude", "only"],
)
def test_a_screen_is_sensitive_and_can_be_excluded_or_hidden(cluster, policy):
    with pytest.raises((RefusedError, NotFoundError)):
        Proxmox.demo(cluster, policy=policy).guest("web").screenshot()
    assert not tickets(cluster)


async def test_text_is_asked_about_and_logged_and_neither_secret_nor_ticket_is(cluster):
    bench = Bench("--access full", cluster)
    given = {"guest": "dns", "text": "echo ", "secret": "hunter2", "keys": "enter"}
    question = await bench.call("guest_console", **given)
    assert '"echo ", then a secret, then the key enter into dns' in question["summary"]
    code = question["confirmation"]
    other = await bench.call("guest_console", **given | {"secret": "x"}, confirmation=code)
    assert (other.is_error, cluster.typed(DNS)) == (True, "")
    answer = await bench.confirmed("guest_console", **given)
    assert (cluster.typed(DNS), answer["done"]) == ("echo hunter2\n", True)
    assert "echo ***\n***\n" in answer["output"]
    told = json.dumps([question, answer, bench.audit])
    assert "then a secret" in json.dumps(bench.audit)
    assert "hunter2" not in told
    assert "PVEVNC" not in told


async def test_a_model_gets_the_screen_as_an_image(cluster):
    bench = Bench(UNASKED, cluster)
    async with Client(make_server(bench.service)) as client:
        before = await client.call_tool("guest_screen", {"guest": "web"})
        after = await client.call_tool("guest_console", {"guest": "web", "text": "hi"})
    assert before.structured_content == {"screen": "720x400 pixels"}
    assert before.content[1].mime_type == after.content[1].mime_type == "image/png"
    assert before.content[1].data != after.content[1].data
    assert (bench.audit[0]["tool"], bench.audit[0]["risk"]) == ("guest_screen", "sensitive")
    assert {"guest_screen", "guest_console"} & Bench(f"{UNASKED} --exec-allow ls").tools.keys() == {
        "guest_screen"
    }


def test_a_large_screen_is_scaled_down_and_a_blank_one_is_called_so():
    blank = with_screen(Result({}), Screenshot._of(Image.new("RGB", (2560, 1440))))
    assert blank.body["screen"] == "2560x1440 pixels, shown at 1280x720"
    assert "blank" in blank.body["note"]
    assert Image.open(io.BytesIO(blank.image)).size == (1280, 720)
    noise = Image.frombytes("RGB", (800, 600), random.Random(1).randbytes(800 * 600 * 3))
    assert len(with_screen(Result({}), Screenshot._of(noise)).image) <= 700_000


def test_nothing_of_a_console_loads_before_it_is_used():
    script = (
        "import sys; from proxmox_sdk import Proxmox; Proxmox.demo().guest('web').details(); "
        "print({'PIL', 'pyte', 'wsproto', 'cryptography', 'proxmox_sdk.console'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
@pytest.mark.parametrize("ending", [b"\x1d", b"\x1b[27;5;93~", b"\x1b[93;5u", "SIGTERM", "SIGHUP"])
def test_the_command_relays_a_terminal_and_restores_it(ending):
    import termios

    ours, theirs = os.openpty()
    before, shown = termios.tcgetattr(theirs), b""
    words = [sys.executable, "-m", "proxmox_sdk", "--demo", "console", "200"]
    with subprocess.Popen(words, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        for wanted, typed in ((b":~# ", b"whoami\r"), (b"\r\nroot\r\n", b"")):
            while wanted not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 4096)
            os.write(ours, typed)
        assert termios.tcgetattr(theirs) != before
        number = getattr(signal, ending) if isinstance(ending, str) else 0
        process.send_signal(number) if number else os.write(ours, ending)
        assert process.wait(60) == (number and 128 + number)
    assert termios.tcgetattr(theirs) == before
    assert b"share" in shown
    os.close(ours)
    os.close(theirs)
