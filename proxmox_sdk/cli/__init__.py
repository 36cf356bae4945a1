"""The `proxmox` command."""

import gc
import os
from collections.abc import Sequence

__all__ = ["main"]

_OBJECTS_BETWEEN_PASSES = 500_000


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, by default with the process's arguments, and return its exit status."""
    if (asked := os.getenv("_PROXMOX_COMPLETE", "")).startswith("complete_"):
        from proxmox_sdk.cli.completion.shells import answer

        return answer(asked.removeprefix("complete_"))
    owns_the_process = arguments is None
    if owns_the_process:
        # What a command makes is mostly modules and rows that it keeps, so passes find nothing.
        gc.set_threshold(_OBJECTS_BETWEEN_PASSES)
    from proxmox_sdk.cli.app import run

    status = run(arguments)
    if owns_the_process:
        gc.freeze()  # Spares the passes of the interpreter's exit.
    return status
