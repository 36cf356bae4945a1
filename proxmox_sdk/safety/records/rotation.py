"""The files that a log has been rotated into."""

import bz2
import gzip
import lzma
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from proxmox_sdk.safety.records import json_lines

_UNPACKERS: dict[str, Callable[[Path], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
# A longer number is a date.
_LONGEST_COUNT = 5


def files_of(log: Path) -> list[Path]:
    """Oldest first: `log.2.gz`, `log.1` or `log-20270131`, and then the log, if it exists."""
    pattern = re.compile(rf"{re.escape(log.name)}[-._](\d[-\d_T]*)(\.gz|\.bz2|\.xz)?")
    older: dict[tuple[int, str], Path] = {}
    with suppress(OSError):
        for path in sorted(log.parent.iterdir()):
            if found := pattern.fullmatch(path.name):
                mark = found[1]
                is_count = mark.isdigit() and len(mark) <= _LONGEST_COUNT
                # While a file is being compressed it is there twice, and the plain one is whole.
                older.setdefault((-int(mark), "") if is_count else (1, mark), path)
    return [older[age] for age in sorted(older)] + ([log] if log.exists() else [])


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    unpack = _UNPACKERS.get(path.suffix)
    try:
        with unpack(path) if unpack else path.open("rb") as file:
            yield file
    except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
        raise OSError(f"{path} cannot be unpacked: {error}") from None


def from_the_end(path: Path) -> Iterator[bytes]:
    """A file's lines, last first."""
    with opened(path) as file:
        if path.suffix not in _UNPACKERS and file.seekable():
            yield from (text for _, text in json_lines.backwards(file))
            return
        with tempfile.TemporaryFile() as plain:
            shutil.copyfileobj(file, plain)
            yield from (text for _, text in json_lines.backwards(plain))
