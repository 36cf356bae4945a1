"""Files of one JSON object a line, which a full disk or a killed writer cannot spoil."""

import json
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import IO, Any

Line = dict[str, Any]

_LOCK_SECONDS = 0.2
_BLOCK = 8192


def append(path: Path, line: Mapping[str, Any], *, is_durable: bool = False) -> None:
    """Add the whole line, or raise `OSError`. A durable one also outlasts a power cut."""
    text = json.dumps(line, separators=(",", ":")).encode()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if path.exists() and not path.is_file():
        with FileIO(path, "a") as stream:
            _write(stream, text + b"\n")
        return
    with open_to_append(path) as file:
        with locked(file) as is_alone:
            add_whole(file, text, is_alone=is_alone)
        if is_durable:
            os.fsync(file.fileno())


def open_to_append(path: Path) -> FileIO:
    """For each line anew, so that the file can be rotated. It is readable too, if it may be."""

    def private(name: str, flags: int) -> int:
        return os.open(name, flags, 0o600)

    try:
        return FileIO(path, "a+", opener=private)
    except PermissionError:
        return FileIO(path, "a", opener=private)


def add_whole(file: FileIO, text: bytes, *, is_alone: bool) -> int:
    """Write a line of its own or take it back, and return the offset at which it has landed."""
    size = file.seek(0, os.SEEK_END)
    data = b"\n" * _ends_in_mid_line(file, size) + text + b"\n"
    try:
        _write(file, data)
    except BaseException:
        with suppress(OSError):  # An append-only file keeps the fragment.
            if is_alone and _is_only_addition(file, size, data):
                file.truncate(size)
        raise
    return file.tell() - len(text) - 1


def parsed(
    lines: Iterable[bytes], on_damage: Callable[[int], object] | None = None
) -> Iterator[Line]:
    """The lines that are whole. `on_damage` is told the number of each other one."""
    for number, text in enumerate(lines, 1):
        try:
            line = json.loads(text)
        except (ValueError, RecursionError):
            line = None
        if isinstance(line, dict):
            yield line
        elif on_damage and text.strip():
            on_damage(number)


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


def between(file: IO[bytes], start: int, end: int) -> Iterator[bytes]:
    """The lines from one offset up to another."""
    rest = b""
    file.seek(start)
    while block := file.read(min(max(_BLOCK, len(rest)), end - file.tell())):
        *whole, rest = (rest + block).split(b"\n")
        yield from whole
    yield rest


@contextmanager
def locked(file: FileIO) -> Iterator[bool]:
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


def _ends_in_mid_line(file: FileIO, size: int) -> bool:
    if not (size and file.readable()):
        return False
    file.seek(size - 1)
    return file.read(1) not in (b"\n", b"")


def _is_only_addition(file: FileIO, size: int, data: bytes) -> bool:
    """A writer that takes no lock may have added a line, which must stay."""
    file.seek(size)
    return not file.readable() or data.startswith(file.readall())
