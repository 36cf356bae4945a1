"""The key that HTTP clients must send, where the user has not chosen one."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from mcp_adapter.calls.early_ends import UsageError

_INSTEAD = "set PROXMOX_MCP_BEARER_KEY"


def stored_key(file: Path) -> str:
    """The key in the file, which is made on first use and then stays the same."""
    try:
        if not _read(file):
            _make(file)
        if os.name == "posix" and file.stat().st_mode & 0o077:
            raise UsageError(
                f"others can read or change the key in {file}: delete it to get a new one, "
                f"or {_INSTEAD}"
            )
        return _read(file)
    except (OSError, UnicodeError) as error:
        raise UsageError(
            f"HTTP needs a key, and {file} cannot hold one ({error}): {_INSTEAD}"
        ) from None


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig").strip() if file.exists() else ""


def _make(file: Path) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Two servers that start at once have to end up with the same key.
    with FileLock(file.with_suffix(".lock"), timeout=5, mode=0o600):
        if _read(file):
            return
        new = file.with_suffix(".new")
        new.unlink(missing_ok=True)
        with open(new, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as opened:
            print(secrets.token_hex(32), file=opened, flush=True)
            os.fsync(opened.fileno())
        new.replace(file)
