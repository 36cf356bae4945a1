"""The audit log: one JSON object a line."""

import json
import logging
import os
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mcp_adapter.errors import Refusal

VERSION = 1
_FIELDS = ("operation", "arguments", "risk", "decision", "task", "outcome", "problem")
_LONGEST_PROBLEM = 1000


class Trail:
    """The lines of one tool call, which share an `id`."""

    def __init__(self, path: Path, caller: dict[str, Any], tool: str) -> None:
        self.cluster: str | None = None
        self._path = path
        self._id = secrets.token_hex(8)
        self._caller = caller
        self._tool = tool[:200]

    def require(self, **facts: Any) -> None:
        """Put a line on the disk before a change is sent, or refuse the change."""
        try:
            self._append(facts, is_durable=True)
        except OSError as error:
            raise Refusal(
                f"The change was not sent, as the audit log cannot be written: {error}. "
                "Fix that, or choose another file with --audit-log."
            ) from None

    def note(self, **facts: Any) -> None:
        """Add a line about what has happened already, so a failure can only be reported."""
        try:
            self._append(facts, is_durable=False)
        except OSError as error:
            logging.getLogger(__package__).warning("The audit log cannot be written: %s", error)

    def _append(self, facts: dict[str, Any], *, is_durable: bool) -> None:
        line = {
            "version": VERSION,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "id": self._id,
            "caller": self._caller,
            "cluster": self.cluster,
            "tool": self._tool,
            **{name: facts.get(name) for name in _FIELDS},
            "problem": (facts.get("problem") or "")[:_LONGEST_PROBLEM] or None,
        }
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Opened for each line, so that the file can be rotated and several servers can share it.
        with open(self._path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")
            file.flush()
            if is_durable and self._path.is_file():
                os.fsync(file.fileno())
