"""A team's keys over HTTP: each caller's own limits, and nothing of another's."""

import hashlib
import os

import pytest
from mcp import types

from mcp_adapter import main
from mcp_adapter.calls.early_ends import UsageError
from mcp_adapter.protocol.team_keys import KeyRing
from proxmox_sdk.testing import DemoCluster
from tests.mcp.protocol.test_protocol import ERAS, REBOOT, YES, User

ANN, BOB, CAT, DAN, OWN = (f"{name}-0123456789abcdef" for name in "abcdo")
TEAM = f"""version = 1
[keys.ann]
sha256 = "{hashlib.sha256(ANN.encode()).hexdigest().upper()}  -"
access = "full"
[keys.bob]
key = "{BOB}"
access = "Write"
[keys.cat]
key = "{CAT}"
[keys.dan]
key = "{DAN}"
access = "write"
protect = "name:web"
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "keys.toml"
    path.write_bytes(b"\xef\xbb\xbf" + TEAM.replace("\n", "\r\n").encode())
    path.chmod(0o600)
    return path


@pytest.fixture
async def team(listen, file):
    return await listen(f"--access write --keys {file} --bearer-key {OWN}")


@pytest.mark.slow
@pytest.mark.parametrize("era", ERAS)
async def test_the_tools_follow_the_caller_up_to_the_servers_limit(team, era):
    ann, bob, cat, own = [await team.offered(key, mode=era) for key in (ANN, BOB, CAT, OWN)]
    assert ann == bob == own
    assert ("power_guest" in ann, "delete_guest" in ann, "power_guest" in cat) == (
        True,
        False,
        False,
    )
    assert cat["proxmox-api"].annotations.read_only_hint
    assert not bob["proxmox-api"].annotations.read_only_hint


async def test_a_refusal_names_whose_limit_it_is(team):
    assert "the key of cat" in (await team.ask(CAT, "power_guest", **REBOOT))["problem"]
    stop = {"method": "POST", "path": "/nodes/pve1/qemu/100/status/stop"}
    assert "the key of cat" in (await team.ask(CAT, "proxmox-api", **stop))["problem"]
    assert "--access full" in (await team.ask(ANN, "delete_guest", guest="web"))["problem"]
    assert "protect" in (await team.ask(DAN, "power_guest", **REBOOT))["problem"]
    assert team.changes == []


async def test_a_keys_selector_hides_guests_from_that_caller_alone(team, file):
    file.write_text(TEAM.replace("protect =", "only ="))
    dan, bob = [(await team.ask(key, "find_guests"))["guests"] for key in (DAN, BOB)]
    assert ([guest["name"] for guest in dan], len(bob) > 1) == (["web"], True)


async def test_a_code_works_only_for_its_caller_and_the_log_names_them(team):
    code = (await team.ask(ANN, "power_guest", **REBOOT))["confirmation"]
    for key, is_done in ((BOB, False), (OWN, False), (ANN, True)):
        assert (await team.ask(key, "power_guest", **REBOOT, confirmation=code))["done"] is is_done
    assert team.changes == ["qemu_status_reboot_post"]
    assert [line["caller"].get("name") for line in team.audit][:4] == ["ann", "bob", None, "ann"]
    assert "0123456789abcdef" not in team.service.audit_log.read_text()


async def test_a_questions_state_works_only_for_its_caller(team):
    async def call(key, **options):
        async with team.client(key, elicitation_callback=User()) as client:
            return await client.session.call_tool(
                "power_guest", REBOOT, allow_input_required=True, **options
            )

    answer = {"request_state": (await call(ANN)).request_state}
    answer["input_responses"] = {"confirm": types.ElicitResult(action="accept", content=YES)}
    assert ((await call(BOB, **answer)).is_error, team.changes) == (True, [])
    assert not (await call(ANN, **answer)).is_error


async def test_a_session_works_only_for_its_caller(team):
    session = {"mcp-session-id": (await team.post(ANN)).headers["mcp-session-id"]}
    ping = {"jsonrpc": "2.0", "id": 2, "method": "ping"}
    replies = [await team.post(key, ping, **session) for key in (BOB, OWN, ANN)]
    assert [reply.status_code for reply in replies] == [404, 404, 200]


async def test_a_cursor_works_only_for_its_caller(team):
    search = {"method": "GET", "path": "/nodes/pve1/tasks", "params": {"limit": 1}}
    for name in ("one", "two"):
        asked = await team.ask(ANN, "snapshot_guest", guest="web", name=name)
        await team.ask(
            ANN, "snapshot_guest", guest="web", name=name, confirmation=asked["confirmation"]
        )
    search["cursor"] = (await team.ask(ANN, "proxmox-api", **search))["next_cursor"]
    assert "not from this list" in (await team.ask(BOB, "proxmox-api", **search))["problem"]
    assert len((await team.ask(ANN, "proxmox-api", **search))["data"]) == 1


@pytest.mark.slow
async def test_a_running_change_is_told_only_to_its_caller(listen, file):
    flags = f"--access write --confirm never --wait 0 --keys {file}"
    team = await listen(flags, cluster=DemoCluster(task_seconds=600))
    clone = {"guest": "debian-12", "name": "secret", "start": True}
    began = await team.ask(ANN, "clone_guest", **clone)
    for name in ({"change": began["change"]}, {"upid": began["task"]["upid"]}):
        assert "another caller's" in (await team.ask(BOB, "wait_task", **name))["problem"]
        assert (await team.ask(ANN, "wait_task", **name))["change"] == began["change"]
    assert "No change is under way" in (await team.ask(BOB, "wait_task"))["problem"]
    assert (await team.ask(ANN, "wait_task"))["change"] == began["change"]
    repeat = await team.ask(BOB, "clone_guest", **clone)
    assert ("another caller" in repeat["problem"], "change" in repeat) == (True, False)
    assert team.changes == ["qemu_clone_post"]


async def test_the_file_counts_as_it_is_now(team, file):
    hashed = hashlib.sha256(ANN.encode()).hexdigest()
    assert [await team.status(key) for key in (BOB, None, "wrong", hashed)] == [200, 401, 401, 401]
    file.write_text(TEAM.replace(BOB, "another-key-for-bob"))
    assert [await team.status(key) for key in (BOB, ANN)] == [401, 200]
    file.write_text("[broken")
    assert [await team.status(key) for key in (ANN, OWN)] == [401, 200]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("version = 1", "", "version = 1"),
        ("version = 1", "version = 2", "version = 1"),
        ("protect =", "protects =", "Did you mean protect"),
        ('"name:web"', '"web"', "[keys.dan]: protect: 'web' is no selector"),
        ('"name:web"', "[]", "empty selector"),
        ('"Write"', '"admin"', "[keys.bob]: access"),
        ('"Write"', "2", "[keys.bob]: access"),
        (BOB, CAT, "same key as bob"),
        (BOB, OWN, "server's own"),
        (BOB, "short", "at least 16"),
        (f'"{BOB}"', BOB, "line 6"),
        (f'key = "{BOB}"', "", "either key or sha256"),
        (f'key = "{BOB}"', f'sha256 = "{BOB}"', "64 hex digits"),
        (f'key = "{BOB}"', f'sha256 = "{hashlib.sha256().hexdigest()}"', "empty key"),
    ],
)
def test_a_fault_in_the_file_is_named_and_no_key_is(file, old, new, said):
    file.write_text(TEAM.replace(old, new))
    with pytest.raises(UsageError) as caught:
        KeyRing(OWN, str(file))
    assert said in str(caught.value)
    assert "0123456789abcdef" not in str(caught.value)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_file_that_others_can_read_is_refused(file):
    file.chmod(0o640)
    with pytest.raises(UsageError, match="chmod 600"):
        KeyRing(None, str(file))


def test_keys_are_not_ignored_over_stdio(file, capsys):
    assert main(["--demo", "--keys", str(file)]) == 2
    assert "--transport http" in capsys.readouterr().err
