"""The `proxmox-mcp` command. Only `main` is public."""

from mcp_adapter.command import main

__all__ = ["main"]
