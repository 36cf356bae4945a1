"""The `proxmox-mcp` command. Only `main` is public."""

from mcp_adapter.startup.command import main

__all__ = ["main"]
