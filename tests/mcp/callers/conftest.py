import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
import httpx2
import pytest
import uvicorn
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from mcp_adapter.protocol.http import make_app
from mcp_adapter.protocol.server import make_server
from tests.mcp.bench import Bench
from tests.mcp.protocol.test_protocol import INITIALIZE
from tests.safety.served import PATIENCE


class Listening(Bench):
    """A bench behind real HTTP on loopback."""

    @asynccontextmanager
    async def client(self, key, **options):
        async with (
            httpx2.AsyncClient(
                headers={"Authorization": f"Bearer {key}"}, timeout=PATIENCE
            ) as http,
            Client(streamable_http_client(self.url, http_client=http), **options) as client,
        ):
            yield client

    async def ask(self, key, tool, /, **arguments):
        async with self.client(key) as client:
            return (await client.call_tool(tool, arguments)).structured_content

    async def offered(self, key, **options):
        async with self.client(key, **options) as client:
            return {tool.name: tool for tool in (await client.list_tools()).tools}

    async def post(self, key, message=INITIALIZE, **headers):
        headers["Accept"] = "application/json, text/event-stream"
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        return await self.http.post(self.url, json=message, headers=headers, timeout=PATIENCE)

    async def status(self, key):
        return (await self.post(key)).status_code


@pytest.fixture
async def listen():
    """`{url}` in the flags stands for the server's own address."""
    async with AsyncExitStack() as stack:

        async def start(flags, **options):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
            bench = Listening(f"--transport http {flags.replace('{url}', url)}", **options)
            app = make_app(make_server(bench.service), bench.service.options)
            server = uvicorn.Server(uvicorn.Config(app, log_config=None))
            serving = asyncio.create_task(server.serve([listener]))

            async def stop():
                await bench.service.aclose()
                server.should_exit = True
                await serving

            stack.push_async_callback(stop)
            bench.url, bench.http = url, await stack.enter_async_context(httpx.AsyncClient())
            return bench

        yield start
