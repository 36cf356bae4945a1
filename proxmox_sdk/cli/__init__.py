"""The `proxmox` command."""

import os
from collections.abc import Sequence

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, by default with the process's arguments, and return its exit status."""
    if (asked := os.getenv("_PROXMOX_COMPLETE", "")).startswith("complete_"):
        from proxmox_sdk.cli.completion.shells import answer

        return answer(asked.removeprefix("complete_"))
    from proxmox_sdk.cli.app import run

    return run(arguments)
