"""The standard streams. One that is closed or full must not stop a change, nor make it fail."""

import os
import sys
from contextlib import suppress
from typing import IO, Any


def has_terminal() -> bool:
    """Whether somebody can be asked. Piped input must never pass for an answer."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


class Forgiving:
    """Stands in for a stream. Once a write has failed, `errors_met` has why."""

    def __init__(self, stream: IO[Any], errors_met: list[OSError] | None = None) -> None:
        self.errors_met = [] if errors_met is None else errors_met
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._stream, name)
        return Forgiving(value, self.errors_met) if name == "buffer" else value

    def write(self, data: Any) -> int:
        self._try("write", data)
        return len(data)

    def writelines(self, lines: Any) -> None:
        self._try("writelines", lines)

    def flush(self) -> None:
        self._try("flush")

    def _try(self, method: str, *arguments: Any) -> None:
        try:
            if not self.errors_met:
                getattr(self._stream, method)(*arguments)
        except OSError as error:
            self.errors_met.append(error)
            # Python would otherwise try again as it exits, and change the status.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
