"""The audit log: one JSON object a line."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import Any

from proxmox_sdk.core.secrets.free_text import MASK, masked_text, names_a_secret
from proxmox_sdk.safety.records import chain_writer, json_lines, links, rotation
from proxmox_sdk.safety.records.chain_check import Verdict, verified
from proxmox_sdk.safety.records.json_lines import Line
from proxmox_sdk.safety.records.state_folder import state_folder

VERSION = 1
# Every line has these. Others come after them, and only on the lines that need them.
_FIELDS = (
    *("id", "caller", "cluster", "tool", "operation", "arguments"),
    *("risk", "decision", "task", "outcome", "problem"),
)
_LONGEST_TEXT = 1000
# Room for the longest command that a tool takes.
_LONGEST_ARGUMENTS = 40_000
_DEEPEST = 8


class AuditLog:
    """The log at `path`, by default the one in the state folder. It is never trimmed."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = Path(os.path.expanduser(path or state_folder() / "audit.jsonl")).absolute()

    def append(self, line: Mapping[str, Any], *, is_durable: bool = False) -> None:
        """Add the whole line, linked to the one before it, or raise `OSError`."""
        chain_writer.append(self.path, line, line_of, is_durable=is_durable)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return self.oldest_first()

    def oldest_first(
        self, on_damage: Callable[[Path, int], object] | None = None
    ) -> Iterator[dict[str, Any]]:
        """Its whole lines, rotated ones too. `on_damage` gets each other line's file and number."""
        for path in self.files():
            with rotation.opened(path) as file:
                lines = json_lines.parsed(file, partial(on_damage, path) if on_damage else None)
                yield from filterfalse(links.is_amendment, lines)

    def newest_first(self) -> Iterator[dict[str, Any]]:
        """The same lines from the end, read only as far as they are asked for."""
        for path in reversed(self.files()):
            lines = json_lines.parsed(rotation.from_the_end(path))
            yield from filterfalse(links.is_amendment, lines)

    def verify(self, head: str | None = None) -> Verdict:
        """Check the hash chain, and that it still holds a `head` from an earlier verdict."""
        return verified(self.path, head)

    def files(self) -> list[Path]:
        """The rotated files beside it, oldest first, and then its own. Empty before any line."""
        return rotation.files_of(self.path)


def line_of(**facts: Any) -> Line:
    """A line for this moment, with secrets masked, and long values cut and marked."""
    line = {"version": VERSION, "time": datetime.now(UTC).isoformat(timespec="milliseconds")}
    line |= {name: facts.pop(name, None) for name in _FIELDS}
    line |= {name: value for name, value in facts.items() if value is not None}
    arguments, problem = _Allowance().spend(line["arguments"]), line["problem"] or None
    return line | {"arguments": arguments, "problem": problem and fit_to_keep(str(problem))}


def cut(text: str, longest: int = _LONGEST_TEXT) -> str:
    if len(text) <= longest:
        return text
    return f"{text[:longest]}[cut {len(text) - longest} characters]"


def fit_to_keep(text: str, longest: int = _LONGEST_TEXT) -> str:
    """Masked before it is cut, since half of a secret is no longer recognised."""
    head = masked_text(text[: longest + _LONGEST_TEXT])
    left_out = max(len(text) - longest - _LONGEST_TEXT, 0) + max(len(head) - longest, 0)
    return f"{head[:longest]}[cut {left_out} characters]" if left_out else head


def masked_words(words: Sequence[Any]) -> list[Any]:
    """A command's words without the one after an option such as `--password`."""
    return [
        MASK if isinstance(before, str) and before[:1] == "-" and names_a_secret(before) else word
        for before, word in zip(["", *words], words, strict=False)
    ]


class _Allowance:
    """Bounds the arguments as a whole, since many small values weigh as much as a large one."""

    def __init__(self) -> None:
        self._left = _LONGEST_ARGUMENTS

    def spend(self, value: Any, depth: int = 0) -> Any:
        self._left -= 4
        if isinstance(value, str):
            # A long value leaves room for the others, which may be what names the guest.
            value = fit_to_keep(value, max(self._left - 5000, 100))
            self._left -= len(value)
            return value
        if not isinstance(value, Mapping | list | tuple):
            return value if len(str(value)) <= 100 else cut(str(value), 100)
        if depth == _DEEPEST:
            return f"[cut {len(value)} items]"
        kept: list[tuple[Any, Any]] = []
        for key, item in (
            value.items()
            if isinstance(value, Mapping)
            else enumerate(masked_words(value[:_LONGEST_ARGUMENTS]))
        ):
            if self._left <= 0:
                kept.append(("[cut]", f"[cut {len(value) - len(kept)} items]"))
                break
            name = cut(str(key), 100)
            self._left -= len(name)
            kept.append((name, self.spend(item, depth + 1)))
        return dict(kept) if isinstance(value, Mapping) else [item for _, item in kept]
