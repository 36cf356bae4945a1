"""The `proxmox` command."""

from collections.abc import Sequence

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, by default with the process's arguments, and return its exit status."""
    from proxmox_sdk.cli.app import run

    return run(arguments)
