"""The file beside a log that remembers its last line, across rotation and against a cut."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from proxmox_sdk.safety.records import json_lines

# Always as long, so that one write replaces it and a full disk has room for it.
_BYTES = 256


class Mark(NamedTuple):
    """A linked line's number and hash."""

    number: int = 0
    hash: str = ""


class Head(NamedTuple):
    """`durable` is the last line that was flushed to the disk."""

    last: Mark = Mark()
    durable: Mark = Mark()
    written: float = 0.0

    @property
    def certain(self) -> Mark:
        """The last line that the log must hold. A power cut may take the unflushed ones."""
        has_restarted = self.written < time.time() - time.monotonic()
        return self.durable if has_restarted else self.last


def path_for(log: Path) -> Path:
    return Path(f"{os.path.realpath(log)}.head")


def read(log: Path) -> Head:
    with suppress(OSError), FileIO(path_for(log)) as file:
        return read_from(file)
    return Head()


def read_from(file: FileIO) -> Head:
    with suppress(OSError, ValueError, TypeError, LookupError):
        file.seek(0)
        facts = json.loads(file.read(_BYTES))
        last, durable = (Mark(int(facts[n][0]), str(facts[n][1])) for n in ("last", "durable"))
        return Head(last, durable, float(facts["written"]))
    return Head()


def write_to(file: FileIO, last: Mark, durable: Mark) -> None:
    facts = {"version": 1, "last": last, "durable": durable, "written": round(time.time(), 3)}
    with suppress(OSError):  # The line is in the log, and the next writer finds it there.
        file.seek(0)
        file.write(json.dumps(facts).ljust(_BYTES - 1).encode() + b"\n")


@contextmanager
def held(log: Path) -> Iterator[tuple[FileIO | None, bool]]:
    """The file, if there can be one, and whether this writer has it to itself.

    Writers lock it and not the log, so that they take turns while the log is being renamed.
    """
    with ExitStack() as stack:
        try:
            file = stack.enter_context(FileIO(path_for(log), "r+", opener=_creating))
        except OSError:
            file = None
        yield file, file is not None and stack.enter_context(json_lines.locked(file))


def _creating(name: str, flags: int) -> int:
    return os.open(name, flags | os.O_CREAT, 0o600)
