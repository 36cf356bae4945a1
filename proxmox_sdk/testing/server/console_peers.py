"""The server's side of a console: QEMU's VNC server, and termproxy."""

import os
import re
import struct
import textwrap
import zlib
from collections.abc import Generator

from proxmox_sdk.testing.state.console_shell import ConsoleShell

_WIDTH, _HEIGHT, _COLUMNS, _ROWS = 720, 400, 80, 25
_SHIFT, _CONTROL = 0xFFE1, 0xFFE3
_SPECIAL = {0xFF0D: "\r", 0xFF09: "\t", 0xFF08: "\x7f"}
_PLAIN, _SHIFTED = "`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?'


class ConsolePeer:
    """`unsent` is what it has to say. Without a shell, it closes as it does for a stopped guest."""

    def __init__(self, shell: ConsoleShell | None) -> None:
        self.unsent = bytearray()
        self.is_open = shell is not None
        self._heard = bytearray()
        if shell:
            self._reader = self._converse(shell)
            self._needed = next(self._reader)

    def hear(self, data: bytes) -> None:
        self._heard += data
        while self.is_open and len(self._heard) >= self._needed:
            piece = bytes(self._heard[: self._needed])
            del self._heard[: self._needed]
            try:
                self._needed = self._reader.send(piece)
            except StopIteration:
                self.is_open = False

    def _converse(self, shell: ConsoleShell) -> Generator[int, bytes, None]:
        """Yields how many bytes it needs next. Its end closes the connection."""
        raise NotImplementedError


class TerminalPeer(ConsolePeer):
    def __init__(self, shell: ConsoleShell | None, login: str, serial: str | None) -> None:
        self._login, self._serial = login, serial
        super().__init__(shell)

    def _converse(self, shell: ConsoleShell) -> Generator[int, bytes, None]:
        if (yield from _until(b"\n")) != self._login.encode():
            return
        greeting = f"starting serial terminal on interface {self._serial}\n"
        self._say("OK" + (greeting if self._serial else f"\x1b[H\x1b[J{shell.prompt}{shell.line}"))
        while True:
            kind = yield 1
            if kind == b"0":
                yield 1
                length = int((yield from _until(b":")))
                self._say(shell.take((yield length).decode(errors="replace")))
            elif kind == b"1":
                for _ in range(3):
                    yield from _until(b":")

    def _say(self, text: str) -> None:
        self.unsent += text.replace("\n", "\r\n").encode()


class ScreenPeer(ConsolePeer):
    def __init__(self, shell: ConsoleShell | None, password: str) -> None:
        self._password = password
        super().__init__(shell)

    def _converse(self, shell: ConsoleShell) -> Generator[int, bytes, None]:
        self.unsent += b"RFB 003.008\n"
        yield 12
        self.unsent += b"\x01\x02"
        yield 1
        challenge = os.urandom(16)
        self.unsent += challenge
        is_wrong = self._deciphered((yield 16)) != challenge
        self.unsent += struct.pack(">I", is_wrong)
        if is_wrong:
            return
        yield 1
        pixel_format = (32, 24, 0, 1, 255, 255, 255, 16, 8, 0)
        self.unsent += struct.pack(">2H4B3H3B3xI4s", _WIDTH, _HEIGHT, *pixel_format, 4, b"QEMU")
        deflater, held = zlib.compressobj(1), set[int]()
        while True:
            match (yield 1)[0]:
                case 0:
                    yield 19
                case 2:
                    yield 4 * struct.unpack(">xH", (yield 3))[0]
                case 3:
                    yield 9
                    packed = deflater.compress(_drawn(shell)) + deflater.flush(zlib.Z_SYNC_FLUSH)
                    head = struct.pack(">2xH4HiI", 1, 0, 0, _WIDTH, _HEIGHT, 6, len(packed))
                    self.unsent += head + packed
                case 4:
                    is_down, keysym = struct.unpack(">?2xI", (yield 7))
                    held = held | {keysym} if is_down else held - {keysym}
                    shell.take(_character(keysym, held) if is_down else "")
                case _:
                    return

    def _deciphered(self, answer: bytes) -> bytes:
        from cryptography.hazmat.decrepit.ciphers.algorithms import TripleDES
        from cryptography.hazmat.primitives.ciphers import Cipher, modes

        key = bytes(sum((it >> n & 1) << 7 - n for n in range(8)) for it in self._password.encode())
        return Cipher(TripleDES(key * 3), modes.ECB()).decryptor().update(answer)


def _until(end: bytes) -> Generator[int, bytes, bytes]:
    text = b""
    while (byte := (yield 1)) != end:
        text += byte
    return text


def _character(keysym: int, held: set[int]) -> str:
    """QEMU presses the character's key on a US keyboard, and minds Shift only for letters."""
    if not 0x20 <= keysym < 0x7F:
        return _SPECIAL.get(keysym, "")
    if _CONTROL in held:
        return chr(keysym & 0x1F)
    tables = (_PLAIN, _SHIFTED) if _SHIFT in held else (_SHIFTED, _PLAIN)
    return chr(keysym).translate(str.maketrans(*tables))


def _drawn(shell: ConsoleShell) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    image, font = Image.new("RGB", (_WIDTH, _HEIGHT)), ImageFont.load_default_imagefont()
    lines = re.sub(r"[^\n -~]", "?", shell.shown).split("\n")[-_ROWS:]
    rows = [row for line in lines for row in textwrap.wrap(line, _COLUMNS) or [""]]
    for number, row in enumerate(rows[-_ROWS:]):
        ImageDraw.Draw(image).text((4, 2 + number * _HEIGHT // _ROWS), row, "silver", font)
    return image.tobytes("raw", "BGRX")
