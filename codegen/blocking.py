"""Derives each `_sync` package from the hand-written `_async` package beside it."""

import re
import tempfile
from pathlib import Path

import unasync

from codegen.output import Files, header

PACKAGES = tuple(Path("proxmox_sdk", name) for name in ("", "core", "safety", "workflows"))
OWNED = tuple(package / "_sync" for package in PACKAGES)

# Any other `AsyncName` becomes `Name`.
RENAMES = {
    "_async": "_sync",
    "async_primitives": "sync_primitives",
    "AsyncByteStream": "SyncByteStream",
    "aclose": "close",
    "aclosing": "closing",
    "aiter_bytes": "iter_bytes",
    "aiter_raw": "iter_raw",
    "anext": "next",
    "aread": "read",
    "handle_async_request": "handle_request",
}


def derive(root: Path) -> Files:
    return {
        package / "_sync" / source.name: header(source.relative_to(root).as_posix())
        + _blocking_form(source)
        for package in PACKAGES
        for source in sorted((root / package / "_async").glob("*.py"))
    }


def _blocking_form(source: Path) -> str:
    names = re.findall(r"\bAsync[A-Z]\w*", source.read_text(encoding="utf-8"))
    renames = {name: name.removeprefix("Async") for name in names} | RENAMES
    with tempfile.TemporaryDirectory() as scratch:
        rule = unasync.Rule(str(source.parent), scratch, renames)
        unasync.unasync_files([str(source)], [rule])
        text = (Path(scratch) / source.name).read_text(encoding="utf-8")
    # unasync leaves docstrings alone, and their examples have to run too.
    return re.sub(r"\bawait |\basync (?=with |for )|\bAsync(?=[A-Z])", "", text)
