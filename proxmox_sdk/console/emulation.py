"""What a terminal shows after some output, once the cursor's moves have been followed."""

import re
from collections import deque
from collections.abc import Mapping
from unicodedata import combining

import pyte
from pyte.screens import Char

from proxmox_sdk.console.terminal_text import COLUMNS, CONTROL, ROWS

_KEPT_LINES = 150
# Emulation is slow, and the lines that are kept seldom take more than this.
_KEPT_BYTES = 2**16
# pyte takes quadratic time for accents that are piled on one letter.
_MOST_ACCENTS = 2000
_LEFT_OUT = "[earlier output is left out]"

# All that moves the cursor or text. pyte prints some of the rest, and fails or crawls on others.
_FOLLOWED = re.compile(
    r"[\b\r\v\f]|\x1b[78DEMc]"
    r"|\x1b\[(?:\d{0,4}[A-GLMPX@ade]|\d{0,4}(?:;\d{0,4})?[Hfr]|[012]?[JK]|(?:4|\?7)[hl])"
)
_OTHER_SCREEN = re.compile(r"\x1b\[\?(?:47|1047|1049)[hl]")


class _Screen(pyte.Screen):
    def __init__(self) -> None:
        super().__init__(COLUMNS, ROWS)
        self.scrolled_off: deque[Mapping[int, Char]] = deque(maxlen=_KEPT_LINES + 1)
        self._accents = 0

    def draw(self, data: str) -> None:
        # Given more at once, pyte drops whatever follows a character without width, as in "⚠️".
        for character in data:
            self._accents += bool(combining(character))
            if self._accents <= _MOST_ACCENTS or not combining(character):
                super().draw(character)

    def index(self) -> None:
        top, bottom = self.margins or (0, ROWS - 1)
        if self.cursor.y == bottom:
            self.scrolled_off.append(self.buffer[top])
        super().index()

    def erase_in_display(self, how: int = 0, *args: object, **kwargs: object) -> None:
        # pyte would blank each cell, again and again.
        for y in (range(self.cursor.y + 1, ROWS), range(self.cursor.y), range(ROWS))[how]:
            self.buffer.pop(y, None)
        self.erase_in_line(how)


def rendered(output: bytes) -> str:
    """What an empty terminal shows after this output, and the last lines that scrolled off."""
    screen = _Screen()
    pyte.Stream(screen).feed(CONTROL.sub(_for_pyte, output[-_KEPT_BYTES:].decode(errors="replace")))
    rows = (*screen.scrolled_off, *(screen.buffer[y] for y in range(ROWS)))
    lines = ["".join(row[x].data for x in range(COLUMNS)).rstrip() for row in rows]
    if len(screen.scrolled_off) > _KEPT_LINES or len(output) > _KEPT_BYTES:
        lines.insert(0, _LEFT_OUT)
    return "\n".join(lines).strip("\n")


def _for_pyte(control: re.Match[str]) -> str:
    if _OTHER_SCREEN.fullmatch(control[0]):
        return "\x1b[2J\x1b[H"
    return control[0] if _FOLLOWED.fullmatch(control[0]) else ""
