"""The MCP server's options and built-in tools, as data for the reference."""

from dataclasses import fields
from typing import Any

from mcp_adapter.startup.clusters import clusters_for
from mcp_adapter.startup.flags import TOOLSETS, Options, flag
from mcp_adapter.tools.tool import Tool
from mcp_adapter.tools.toolbox import offered_tools
from proxmox_sdk.safety import ACCESS_LEVELS


def options() -> list[dict[str, Any]]:
    return [
        {**each.metadata, "flag": flag(each.name), "default": each.default}
        for each in fields(Options)
    ]


def tools() -> list[dict[str, Any]]:
    """Each as it is at `full`, with its toolset and the lowest access level that lists it."""
    found: dict[str, dict[str, Any]] = {}
    for toolset in TOOLSETS:
        for name, tool in _offered(toolsets=(toolset,), access="full").items():
            found[name] = {"toolset": toolset, **tool.definition}
    for access in ACCESS_LEVELS:
        for name in _offered(access=access):
            found[name].setdefault("access", access)
    return list(found.values())


def _offered(**flags: Any) -> dict[str, Tool]:
    chosen = Options(demo=True, **flags)
    return offered_tools(chosen, clusters_for(chosen, []))
