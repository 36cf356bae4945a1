"""The client against what Proxmox's server code said, and against damaged copies of that."""

import hashlib
import random
import struct
import tracemalloc
import zlib
from base64 import b64decode
from types import SimpleNamespace

import httpcore
import pytest
from wsproto import events
from wsproto.connection import Connection, ConnectionType

from proxmox_sdk import ConsoleClosedError, ProxmoxError, UnexpectedReplyError
from proxmox_sdk.console import rfb
from proxmox_sdk.console.guest_terminal_blocking import Terminal
from proxmox_sdk.core.transport.websocket_blocking import WebSocket
from tests.reference import needs_shared, shared_json

RECORDED = shared_json("vectors/console-frames.json")


def frames(name, direction):
    return [
        b64decode(it["base64"]) for it in RECORDED[name]["frames"] if it["direction"] == direction
    ]


def pictured(pieces, password="Pa55:w/d"):
    """The first picture, and all that the client sent."""
    client, sent, has_asked, first = rfb.Rfb(password), b"", False, None
    for piece in pieces:
        client.feed(piece)
        if client.is_ready and not has_asked:
            client.ask_for_picture()
            has_asked = True
        sent, first = sent + client.outgoing(), first or client.picture
    return first, sent


def handshake(width=64, height=48):
    size = struct.pack(">2H16xI", width, height, 0)
    return b"RFB 003.008\n\x01\x02" + bytes(16) + bytes(4) + size


def update(*rectangles):
    return struct.pack(">2xH", len(rectangles)) + b"".join(rectangles)


def rectangle(width, height, encoding, body=b"", x=0):
    return struct.pack(">4Hi", x, 0, width, height, encoding) + body


def packed(pixels):
    deflater = zlib.compressobj()
    data = deflater.compress(pixels) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return struct.pack(">I", len(data)) + data


@needs_shared
def test_the_recorded_screen_is_read_when_split_at_every_byte():
    whole = frames("vm_rfb", "recv")
    for pieces in (whole[:-1], [bytes([byte]) for byte in b"".join(whole)]):
        picture, sent = pictured(pieces)
        digest = hashlib.sha256(picture.tobytes()).hexdigest()
        assert digest == RECORDED["vm_rfb"]["first_frame_rgb_sha256"]
        assert sent == b"".join(frames("vm_rfb", "send")[:-1])


class Dripping:
    """Hands over the server's websocket frames a byte at a time, and then hangs up."""

    def __init__(self, messages):
        self._server, self.heard = Connection(ConnectionType.SERVER), []
        self._bytes = iter(b"".join(self._server.send(events.BytesMessage(it)) for it in messages))

    def read(self, most, timeout):
        byte = next(self._bytes, None)
        if byte is None:
            raise httpcore.ReadError
        return bytes([byte])

    def write(self, data, timeout):
        self._server.receive_data(data)
        self.heard += [bytes(each.data) for each in self._server.events()]


def logged_in(name):
    stream = Dripping(frames(name, "recv"))
    line = SimpleNamespace(socket=WebSocket(stream, 5), **RECORDED[name]["proxy_reply"])
    terminal = Terminal(line, ())
    terminal._log_in(line, 5)
    return terminal, stream


@needs_shared
def test_the_recorded_container_is_read_when_split_at_every_byte():
    terminal, stream = logged_in("container_shell")
    assert terminal.expect("/ # ").startswith("\n\nBusyBox v1.37.0")
    terminal.resize(100, 30)
    terminal.send("stty size; echo é; false; echo rc=$?\n")
    assert terminal.expect("rc=1").endswith("rc=$?\n30 100\né\nrc=1")
    terminal._pinged -= 60
    assert terminal.expect("/ # ") == "\n/ # "
    terminal.send("exit\n")
    assert stream.heard == frames("container_shell", "send")
    with pytest.raises(ConsoleClosedError):
        terminal.expect("never")
    assert terminal.read() == "exit\n\n[EOF - dtach terminating]\n"


@needs_shared
def test_the_recorded_serial_port_is_read_when_split_at_every_byte():
    terminal, stream = logged_in("vm_serial")
    terminal.expect("serial0\n")
    terminal.send("echo hi\n")
    assert terminal.expect("# ") == "echo hi\nhi\n~ # "
    assert stream.heard == frames("vm_serial", "send")


def test_a_new_resolution_and_half_a_picture_are_asked_about_again():
    half = b"\x01\x02\x03\x00" * 4
    updates = [rectangle(4, 2, -223), rectangle(4, 2, -223), rectangle(2, 2, 0, half)]
    whole = update(rectangle(2, 2, 0, half), rectangle(2, 2, 6, packed(half), x=2))
    assert pictured([handshake(), *map(update, updates)])[0] is None
    picture, sent = pictured([handshake(), *map(update, updates), whole])
    assert (picture.size, picture.getcolors()) == ((4, 2), [(8, (3, 2, 1))])
    assert sent.count(struct.pack(">B?4H", 3, False, 0, 0, 4, 2)) == 3


@pytest.mark.parametrize(
    "pieces",
    [
        [handshake(65535, 65535)],
        [handshake(0, 0)],
        [handshake()[:-4] + b"\xff" * 4],
        [handshake(), b"\x03\0\0\0\xff\xff\xff\xff"],
        [handshake(), update(rectangle(65535, 65535, -223))],
        [handshake(), update(rectangle(65, 48, 0))],
        [handshake(), update(rectangle(64, 48, 6, b"\xff" * 4))],
        [handshake(), update(rectangle(64, 48, 6, packed(bytes(2**23))))],
        [handshake(), update() * 17],
        [handshake(), update(*[rectangle(4096, 4096, -223), rectangle(0, 0, 0)] * 5)],
    ],
    ids=range(10),
)
def test_every_size_that_the_server_names_is_bounded(pieces):
    with pytest.raises(UnexpectedReplyError):
        pictured(pieces)


def test_damaged_screens_end_in_an_error_or_a_picture_within_bounds(monkeypatch):
    """Time is capped by counts of the parser's steps and of pixels, and memory by tracing."""
    monkeypatch.setattr(rfb, "MOST_PIXELS", 256 * 256)
    monkeypatch.setattr(rfb, "_MOST_PAINTED", 4 * 256 * 256)
    made, new = [], rfb.Image.new
    monkeypatch.setattr(rfb.Image, "new", lambda *it: made.append(it[1][0] * it[1][1]) or new(*it))
    pasted, frombytes = [], rfb.Image.frombytes
    monkeypatch.setattr(
        rfb.Image, "frombytes", lambda *it: pasted.append(len(it[2]) // 4) or frombytes(*it)
    )
    steps, converse = [], rfb.Rfb._converse

    def counted(client, password):
        reader, piece = converse(client, password), None
        while True:
            steps.append(reader.send(piece))
            assert len(steps) <= len(data) + 1
            piece = yield steps[-1]

    monkeypatch.setattr(rfb.Rfb, "_converse", counted)
    pixels = bytes(range(256))
    both = update(rectangle(8, 8, 0, pixels), rectangle(8, 8, 6, packed(pixels), x=8))
    sound = handshake() + b"\x02\x03\0\0\0\0\0\0\x01x" + update(rectangle(16, 8, -223)) + both
    chance, endings = random.Random(16), set()
    tracemalloc.start()
    try:
        for _ in range(1500):
            data = bytearray(sound)
            for _ in range(chance.randint(1, 3)):
                at = chance.randrange(chance.choice([110, len(data)]))
                data[at : at + chance.choice([0, 1, 1, 1, 4])] = chance.randbytes(1)
            for counts in (made, pasted, steps):
                counts.clear()
            tracemalloc.reset_peak()
            held = tracemalloc.get_traced_memory()[0]
            try:
                picture, _ = pictured([data[: len(handshake())], data[len(handshake()) :]])
                # One that waits for more ends with the socket or the deadline.
                endings.add("picture" if picture else "waits")
            except ProxmoxError:
                endings.add("error")
            assert max(sum(made), sum(pasted)) <= 4 * 256 * 256
            assert tracemalloc.get_traced_memory()[1] - held < 2**21
    finally:
        tracemalloc.stop()
    assert endings == {"picture", "error", "waits"}
