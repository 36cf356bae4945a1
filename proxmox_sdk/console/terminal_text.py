"""A terminal's output as a stream of plain text."""

import codecs
import re

COLUMNS, ROWS = 80, 24

_STRING = r"\x1b[\]PX^_][^\x07\x1b]{0,2000}"
# An escape sequence, or a control character other than tab and line feed.
CONTROL = re.compile(
    rf"{_STRING}(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f]"
)
_UNFINISHED = re.compile(rf"(?:{_STRING}\x1b?|\x1b\[[0-?]{{0,64}}[ -/]{{0,8}}|\x1b[ -/]{{0,8}})\Z")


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
        return CONTROL.sub("", text[:end])
