"""The least that the `mcp` package's own introduction builds: a server with one tool."""

from mcp.server import MCPServer

server = MCPServer("bare")


@server.tool()
def add(first: int, second: int) -> int:
    """Add two numbers."""
    return first + second


server.run()
