"""A terminal's output as plain text."""

import codecs
import re

COLUMNS, ROWS = 80, 24
_KEPT_LINES = 150
# Emulation is slow, and no more than this fits into the lines that are kept.
_KEPT_BYTES = 2**16

_STRING = r"\x1b[\]PX^_][^\x07\x1b]{0,2000}"
_CONTROL = re.compile(
    rf"{_STRING}(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]|[\x00-\x08\x0b-\x1f\x7f]"
)
_UNFINISHED = re.compile(rf"(?:{_STRING}\x1b?|\x1b\[[0-?]{{0,64}}[ -/]{{0,8}}|\x1b[ -/]{{0,8}})\Z")
# pyte prints these or fails on them, and none moves the cursor: strings, colours and queries.
_NOT_FOR_PYTE = re.compile(rf"{_STRING}(?:\x07|\x1b\\)|\x1b\[[0-?]*(?:[mnct]|[ -/]+[@-~])")
_OTHER_SCREEN = re.compile(r"\x1b\[\?(?:47|1047|1049)[hl]")


class PlainText:
    """Drops escape sequences and carriage returns, wherever the output is split."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._held = ""

    def feed(self, data: bytes) -> str:
        text = self._held + self._decoder.decode(data)
        unfinished = _UNFINISHED.search(text)
        end = unfinished.start() if unfinished else len(text)
        self._held = text[end:]
        return _CONTROL.sub("", text[:end])


def rendered(output: bytes) -> str:
    """What an empty terminal shows after this output, and the last lines that scrolled off."""
    import pyte

    screen = pyte.HistoryScreen(COLUMNS, ROWS, history=_KEPT_LINES)
    text = _NOT_FOR_PYTE.sub("", output[-_KEPT_BYTES:].decode(errors="replace"))
    try:
        pyte.Stream(screen).feed(_OTHER_SCREEN.sub("\x1b[2J\x1b[H", text))
    except (TypeError, ValueError):  # It trips over sequences with parameters that it lacks.
        return "\n".join(PlainText().feed(text.encode()).splitlines()[-_KEPT_LINES - ROWS :])
    rows = (*screen.history.top, *(screen.buffer[y] for y in range(ROWS)))
    lines = ("".join(row[x].data for x in range(COLUMNS)).rstrip() for row in rows)
    return "\n".join(lines).strip("\n")
