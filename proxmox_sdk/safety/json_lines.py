"""Files of one JSON object a line, which a full disk or a killed writer cannot spoil."""

import json
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any

Line = dict[str, Any]


def append(path: Path, line: Mapping[str, Any], *, is_durable: bool = False) -> None:
    """Add the whole line, or raise `OSError`. A durable one also outlasts a power cut."""
    from filelock import lock_descriptor, unlock_descriptor

    data = json.dumps(line, separators=(",", ":")).encode() + b"\n"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Opened for each line, so that the file can be rotated and several processes can share it.
    with FileIO(path, "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            _write(file, data)
            return
        lock_descriptor(file.fileno(), poll_interval=0.002)
        try:
            size = file.seek(0, os.SEEK_END)
            try:
                _write(file, b"\n" + data if _ends_in_mid_line(path, size) else data)
            except BaseException:
                with suppress(OSError):  # An append-only file keeps the fragment.
                    file.truncate(size)
                raise
        finally:
            unlock_descriptor(file.fileno())
        if is_durable:
            os.fsync(file.fileno())


def parsed(lines: Iterable[bytes]) -> Iterator[Line]:
    """The lines that are whole."""
    for text in lines:
        with suppress(ValueError, RecursionError):
            if isinstance(line := json.loads(text), dict):
                yield line


def _write(file: FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]


def _ends_in_mid_line(path: Path, size: int) -> bool:
    # A log that may be written but not read cannot be asked.
    with suppress(OSError), FileIO(path) as file:
        file.seek(size - 1)
        return file.read(1) != b"\n"
    return False
