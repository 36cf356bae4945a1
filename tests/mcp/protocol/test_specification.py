"""What the protocol asks of a server, and who may speak it over HTTP."""

import re
import stat
import sys

import httpx
import pytest
from mcp import Client, MCPError, types

from mcp_adapter.calls.early_ends import UsageError
from mcp_adapter.protocol.bearer_key import stored_key
from mcp_adapter.protocol.server import make_server
from proxmox_sdk.safety import state_folder
from tests.mcp.bench import FULL, Bench
from tests.mcp.protocol.test_protocol import ERAS, INITIALIZE, REBOOT, User, body
from tests.safety.conftest import served  # noqa: F401
from tests.safety.served import PATIENCE, SERVER


@pytest.mark.parametrize("era", ERAS)
@pytest.mark.parametrize("content", [None, {}, {"confirm": "true"}])
async def test_an_accepted_question_without_a_yes_in_it_is_no(era, content):
    bench = Bench(FULL)
    user = User("accept", content)
    async with Client(make_server(bench.service), mode=era, elicitation_callback=user) as client:
        assert "declined" in (await body(client, "power_guest", REBOOT))["problem"]
    assert bench.changes == []


@pytest.mark.parametrize("era", ERAS)
async def test_an_unknown_tool_is_a_protocol_error_and_a_hidden_one_names_its_setting(era):
    bench = Bench()
    async with Client(make_server(bench.service), mode=era) as client:
        with pytest.raises(MCPError, match="Did you mean overview") as raised:
            await client.call_tool("overveiw")
        assert "--access write" in (await body(client, "power_guest", REBOOT))["problem"]
    assert raised.value.code == types.INVALID_PARAMS
    assert [line["decision"] for line in bench.audit] == ["invalid", "refused"]


def open_world(flags):
    tools = Bench(flags).tools.values()
    return {tool.name for tool in tools if tool.definition["annotations"]["openWorldHint"]}


def test_tools_that_can_reach_beyond_the_cluster_say_so():
    commands = {"proxmox-execute-vm-command", "proxmox-execute-container-command"}
    assert open_world(FULL) == {"proxmox-api", "run_job", "guest_console", *commands}
    assert open_world("--exclude node_apt_changelog_get") == set()
    operations = "node_storage_download_url_post,qemu_agent_exec_post"
    assert open_world(f"{FULL} --operations {operations},version_get") == {*operations.split(",")}


@pytest.mark.slow
def test_http_on_loopback_makes_a_key_and_says_where_it_is(served):  # noqa: F811
    server = served.start(*SERVER, "--transport=http", "--port=0")
    file = state_folder() / "bearer-key"
    assert str(file) in server.stderr.readline()
    url = re.search(r"http://\S+", server.stderr.readline())[0]

    def status(key):
        headers = {"Accept": "application/json, text/event-stream"}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        return httpx.post(url, json=INITIALIZE, headers=headers, timeout=PATIENCE).status_code

    assert [status(key) for key in (None, "guess", stored_key(file))] == [401, 401, 200]
    server.terminate()
    assert server.communicate(timeout=PATIENCE) == ("", "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_stored_key_is_private_and_lasts(tmp_path):
    file = tmp_path / "state" / "bearer-key"
    key = stored_key(file)
    assert (len(key), stored_key(file), stat.S_IMODE(file.stat().st_mode)) == (64, key, 0o600)
    file.write_bytes(b"\xef\xbb\xbfmy-own\r\n\r\n")
    assert stored_key(file) == "my-own"
    file.write_text("\n")
    assert len(stored_key(file)) == 64
    file.chmod(0o644)
    with pytest.raises(UsageError, match="others can read"):
        stored_key(file)
    with pytest.raises(UsageError, match="PROXMOX_MCP_BEARER_KEY"):
        stored_key(file / "below-a-file")
