"""The `mcp` client lists guests, starts one and waits: over HTTPS, and replayed from a cassette."""

import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from mcp_adapter.protocol.server import make_server
from mcp_adapter.startup.command import make_parser, make_service
from tests.fakepve.recording import TOKEN

FLAGS = ["--tags", "cluster,qemu.power", "--access", "write"]


@pytest.fixture
def point_at(monkeypatch, fakepve_cafile):
    def point_at(url):
        monkeypatch.setenv("PROXMOX_URL", url)
        monkeypatch.setenv("PROXMOX_API_TOKEN", TOKEN)
        monkeypatch.setenv("PROXMOX_CA_FILE", str(fakepve_cafile))

    return point_at


async def start_the_stopped_guest(server):
    async with Client(server) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        assert "cluster_resources_get" in [tool.name for tool in (await client.list_tools()).tools]
        guests = (await call("cluster_resources_get", type="vm"))["data"]
        assert {row["name"]: row["status"] for row in guests} == {"web": "running", "db": "stopped"}
        [place] = [{"node": row["node"], "vmid": 101} for row in guests if row["name"] == "db"]
        asked = await call("qemu_status_start_post", **place)
        assert asked["summary"].startswith("start db (101) on ")
        done = await call("qemu_status_start_post", **place, confirmation=asked["confirmation"])
        assert (done["done"], done["task"]["status"]) == (True, "succeeded")


async def test_over_stdio_and_https(cluster, point_at):
    point_at(cluster.url)
    arguments = ["-m", "mcp_adapter", *FLAGS]
    await start_the_stopped_guest(
        StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    )
    assert cluster.vm(101).status == "running"


@pytest.mark.vcr
async def test_simulated_replay(cassette_url, point_at, vcr, record_mode):
    point_at(cassette_url)
    service = make_service(make_parser().parse_args(FLAGS))
    await start_the_stopped_guest(make_server(service))
    await service.aclose()
    assert vcr.all_played or record_mode != "none"
