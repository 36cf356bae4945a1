"""Files of one JSON object a line, which a full disk or a killed writer cannot spoil."""

import json
import os
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import IO, Any

Line = dict[str, Any]

_LOCK_SECONDS = 0.2
_BLOCK = 8192


def append(path: Path, line: Mapping[str, Any], *, is_durable: bool = False) -> None:
    """Add the whole line, or raise `OSError`. A durable one also outlasts a power cut."""
    data = json.dumps(line, separators=(",", ":")).encode() + b"\n"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Opened for each line, so that the file can be rotated and several processes can share it.
    with FileIO(path, "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            _write(file, data)
            return
        with _locked(file) as is_alone:
            size = file.seek(0, os.SEEK_END)
            try:
                _write(file, b"\n" + data if _ends_in_mid_line(path, size) else data)
            except BaseException:
                with suppress(OSError):  # An append-only file keeps the fragment.
                    if is_alone:
                        file.truncate(size)
                raise
        if is_durable:
            os.fsync(file.fileno())


def parsed(lines: Iterable[bytes]) -> Iterator[Line]:
    """The lines that are whole."""
    for text in lines:
        try:
            line = json.loads(text)
        except (ValueError, RecursionError):
            continue
        if isinstance(line, dict):
            yield line


def backwards(file: IO[bytes], end: int | None = None) -> Iterator[tuple[int, bytes]]:
    """The lines before `end`, last first, each with the offset at which it starts."""
    position = file.seek(0, os.SEEK_END) if end is None else end
    rest = b""
    while position:
        size = min(max(_BLOCK, len(rest)), position)
        position = file.seek(position - size)
        block = file.read(size) + rest
        rest, *whole = block.split(b"\n")
        start = position + len(block) + 1
        for text in reversed(whole):
            start -= len(text) + 1
            yield start, text
    yield 0, rest


@contextmanager
def _locked(file: FileIO) -> Iterator[bool]:
    """A suspended holder, or a share that has no locks, must not hold up a call."""
    from filelock import lock_descriptor, unlock_descriptor

    end, is_held = time.monotonic() + _LOCK_SECONDS, False
    with suppress(OSError):
        while not (is_held := lock_descriptor(file.fileno(), blocking=False)):
            if time.monotonic() > end:
                break
            time.sleep(0.002)
    try:
        yield is_held
    finally:
        if is_held:
            unlock_descriptor(file.fileno())


def _write(file: FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]


def _ends_in_mid_line(path: Path, size: int) -> bool:
    # A log that may be written but not read cannot be asked.
    with suppress(OSError), FileIO(path) as file:
        file.seek(size - 1)
        return file.read(1) != b"\n"
    return False
