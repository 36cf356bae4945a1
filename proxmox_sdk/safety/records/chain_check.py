"""Checks an audit log's hash chain, in one pass and in constant memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from proxmox_sdk.safety.records import head_file, json_lines, links, rotation
from proxmox_sdk.safety.records.head_file import Head, Mark
from proxmox_sdk.safety.records.links import Link, LooseLines, Place

# All that a line of the first release has.
_OLD_FIELDS = {
    *("version", "time", "id", "caller", "cluster", "tool", "operation", "arguments"),
    *("risk", "decision", "task", "outcome", "problem"),
}
_FOREIGN = "this line was added, or has lost its hash"
_MOST_IN_DOUBT = 1000


@dataclass(frozen=True)
class Break:
    """Where the chain first fails. `line` counts from 1, and is None if it cannot be told."""

    file: Path
    line: int | None
    reason: str

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.reason}"


@dataclass
class Verdict:
    """What `AuditLog.verify` found.

    Attributes:
        broken: None if the chain holds.
        head: The hash of its last line, to keep elsewhere. None if it is broken or has no line.
        lines: How many lines the chain covers, and `uncovered` how many others there are.
        notes: What it could not check, and what crashes have left.
    """

    broken: Break | None = None
    head: str | None = None
    lines: int = 0
    uncovered: int = 0
    notes: list[str] = field(default_factory=list)


def verified(log: Path, head: str | None) -> Verdict:
    # The head file is read first, so that the log can only be ahead of it.
    check = _Check(log, head_file.read(log), head)
    for path in rotation.files_of(log):
        with rotation.opened(path) as file:
            if not check.read(path, file):
                break
    return check.verdict()


class _Check:
    def __init__(self, log: Path, remembered: Head, kept: str | None) -> None:
        self._log, self._remembered, self._kept = log, remembered, kept
        self._certain = remembered.certain
        self._sought = {self._certain.hash, kept} - {"", None}
        self._found = Verdict()
        self._last = Mark()
        self._end = Break(log, 1, "")
        self._fragments = 0
        # Breaks in the order of their lines. A later line may amend one that was only overtaken.
        self._doubts: dict[object, Break] = {}

    def read(self, path: Path, file: Iterable[bytes]) -> bool:
        """Returns whether later files can still change the verdict."""
        after, loose, first_loose, fragments = "", LooseLines(), 0, 0
        foreign = None
        for number, raw in enumerate(file, 1):
            if not (text := links.bare(raw)):
                continue
            if (link := links.link_of(text)) is None:
                first_loose = first_loose if loose.count else number
                loose.add(text)
                line = next(json_lines.parsed([text]), None)
                fragments += line is None
                if line is not None and line.keys() != _OLD_FIELDS:
                    self._doubts[None] = Break(path, number, _FOREIGN)
                    return False
                # A crash leaves the start of a line, or zeros.
                foreign = foreign or (None if text[:1] in b"{\0" else number)
                continue
            if links.hash_of(text) != link.hash:
                self._doubts[None] = Break(path, number, "this line was changed")
                return False
            place = Place(after, loose.digest)
            if link.place != place or (link.is_first and self._last.hash not in ("", link.prev)):
                is_about_loose = loose.count and (link.loose != loose.digest or link.prev != after)
                at = (foreign or first_loose) if is_about_loose else number
                reason = self._why(link, place, number - first_loose if loose.count else 0)
                self._doubts.setdefault(place.amendment(link.hash), Break(path, at, reason))
                if len(self._doubts) > _MOST_IN_DOUBT:
                    return False
            self._take(link, path)
            self._found.lines += 1 + loose.count
            self._fragments += fragments
            after, self._end = link.hash, Break(path, number + 1, "")
            if loose.count:
                loose, fragments, foreign = LooseLines(), 0, None
        if foreign:
            self._doubts[None] = Break(path, foreign, _FOREIGN)
            return False
        self._fragments += fragments
        self._found.uncovered += loose.count
        return True

    def _take(self, link: Link, path: Path) -> None:
        if not self._last.hash and link.prev:
            self._sought.discard(link.prev)
            self._found.notes.append(
                f"The chain's first {link.number - 1:,} lines are not here. "
                f"{path.name} goes on from the head {link.prev}."
            )
        self._doubts.pop(link.amends, None)
        # A line that is out of place proves nothing about those before it, even if amended later.
        if link.hash != self._kept or not self._doubts:
            self._sought.discard(link.hash)
        self._last = Mark(link.number, link.hash)

    def _why(self, link: Link, place: Place, loose_lines: int) -> str:
        missing = link.number - self._last.number - 1
        follows = link.prev == self._last.hash or (link.is_first and not self._last.hash)
        if loose_lines and not follows:
            return "this line was changed, or has lost its hash"
        if loose_lines and link.loose != place.loose:
            if not link.loose:
                return "this line was inserted"
            return f"one of the {loose_lines:,} lines from here on was changed, removed or inserted"
        if follows:
            return "lines before this one were removed"
        if missing > 0:
            count = "the line" if missing == 1 else f"the {missing:,} lines"
            return f"{count} before this one {'was' if missing == 1 else 'were'} removed or moved"
        if missing < 0:
            return "this line was inserted or moved"
        return "the line before this one was replaced"

    def verdict(self) -> Verdict:
        found, end = self._found, self._end
        found.broken = next(iter(self._doubts.values()), None)
        if not found.broken and self._certain.hash in self._sought:
            reason = (
                "the log is cut off or rewritten from here on: its head file remembers "
                f"line {self._certain.number:,} of the chain, which it lacks"
            )
            found.broken = Break(end.file, end.line, reason)
        if not found.broken and self._kept in self._sought:
            reason = (
                "no line has the given head: the log was cut off or rewritten, "
                "or the rotated file with that line is gone"
            )
            found.broken = Break(self._log, None, reason)
        if found.broken:
            return found
        found.head = self._last.hash or None
        lost = self._remembered.last.number - self._last.number
        if lost > 0 and self._remembered.last != self._certain:
            found.notes.append(
                f"The last {lost:,} lines are gone. They were not flushed yet and the machine "
                "has restarted, so a power cut may have taken them."
            )
        if found.head and not self._remembered.last.hash and self._kept != found.head:
            found.notes.append("It has no head file beside it, so a cut-off end would not show.")
        if self._fragments:
            found.notes.append(f"Lines that a crash left unfinished: {self._fragments:,}.")
        if found.uncovered:
            found.notes.append(
                f"Lines that no hash covers, so that nothing vouches for them: {found.uncovered:,}."
            )
        return found
