"""Writes a small file of the user's own."""

import os
import tempfile
from pathlib import Path


def replace_privately(path: Path, content: bytes) -> None:
    """All of it or nothing, and at no time readable by others."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
