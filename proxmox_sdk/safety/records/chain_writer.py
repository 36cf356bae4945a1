"""Adds a linked line to the audit log, reading no more of it than its end."""

import os
import random
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from io import FileIO
from itertools import islice
from pathlib import Path
from typing import Any

from proxmox_sdk.safety.records import head_file, json_lines, links, rotation
from proxmox_sdk.safety.records.head_file import Head, Mark
from proxmox_sdk.safety.records.links import Place

_MOST_AMENDMENTS = 50
# How far back a line is looked for that writers without the lock may have overtaken.
_OVERTAKEN = 1000


def append(
    path: Path,
    line: Mapping[str, Any],
    blank: Callable[[], Mapping[str, Any]],
    *,
    is_durable: bool,
) -> None:
    """Add the whole line, or raise `OSError`. `blank` makes a line that tells of no call."""
    if path.exists() and not path.is_file():  # A pipe has no last line to link to.
        json_lines.append(path, line)
        return
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with head_file.held(path) as (memo, is_alone), ExitStack() as stack:
        head = head_file.read_from(memo) if memo else Head()
        file = stack.enter_context(json_lines.open_to_append(path))
        if memo is None:
            is_alone = stack.enter_context(json_lines.locked(file))
        writer = _Writer(path, file, is_alone, head)
        last, amends = writer.add(line)
        # The first release takes no lock, and nobody waits for a suspended holder. If such a writer
        # got in between, a further line says where this one has landed.
        with suppress(OSError):
            for attempt in range(_MOST_AMENDMENTS):
                if not amends:
                    break
                time.sleep(random.uniform(0, 0.001 * attempt))
                last, amends = writer.add(blank(), amends, last)
        if is_durable:
            os.fsync(file.fileno())
        if memo:
            head_file.write_to(memo, last, last if is_durable else head.durable)


class _Writer:
    def __init__(self, path: Path, file: FileIO, is_alone: bool, head: Head) -> None:
        self._path, self._file, self._is_alone, self._head = path, file, is_alone, head

    def add(
        self, line: Mapping[str, Any], amends: str = "", amended: Mark | None = None
    ) -> tuple[Mark, str]:
        """Returns the new line's mark, and the amendment that it needs if it was overtaken."""
        size = self._file.seek(0, os.SEEK_END)
        before, place = self._before(size)
        is_cut = bool(place.after) and amended is None and self._was_cut(before, size)
        if not place.after:
            before = self._before_this_file()
        elif is_cut:
            # Linking to the line that has gone keeps the cut in evidence.
            before = self._head.certain
            place = place._replace(after=before.hash)
        number = max(before.number, amended.number if amended else 0) + 1
        text = links.linked(line, number, before.hash, place, amends)
        start = json_lines.add_whole(self._file, text, is_alone=self._is_alone)
        own = Mark(number, links.hash_of(text))
        if start == size or is_cut or not self._file.readable():
            return own, ""
        landed = self._before(start)[1]
        return own, "" if landed == place else landed.amendment(own.hash)

    def _before(self, end: int) -> tuple[Mark, Place]:
        """The last linked line before an offset, and the place that a line there has."""
        if not self._file.readable():  # A log that may be written but not read.
            return self._head.last, Place(self._head.last.hash if end else "")
        mark, start, has_loose = Mark(), 0, False
        for offset, raw in json_lines.backwards(self._file, end):
            if link := links.link_of(text := links.bare(raw)):
                mark, start = Mark(link.number, link.hash), offset + len(raw)
                break
            has_loose |= bool(text)
        loose = links.LooseLines()
        if has_loose:
            for text in map(links.bare, json_lines.between(self._file, start, end)):
                if text:
                    loose.add(text)
        return mark, Place(mark.hash, loose.digest)

    def _before_this_file(self) -> Mark:
        """The head file is behind if a writer was killed, and alone if the log was moved away."""
        newest = Mark()
        with suppress(OSError):
            for path in [each for each in rotation.files_of(self._path) if each != self._path][-1:]:
                newest = next(iter(_marks(rotation.from_the_end(path))), newest)
        is_current = newest.hash and newest.number >= self._head.certain.number
        return newest if is_current else self._head.last

    def _was_cut(self, last: Mark, size: int) -> bool:
        certain = self._head.certain
        if certain == last or certain.number < last.number or not self._file.readable():
            return False
        texts = (text for _, text in json_lines.backwards(self._file, size))
        return certain not in islice(_marks(texts), _OVERTAKEN)


def _marks(lines: Iterable[bytes]) -> Iterable[Mark]:
    found = (links.link_of(links.bare(text)) for text in lines)
    return (Mark(link.number, link.hash) for link in found if link)
