"""The loopback HTTPS server. It runs in the benchmark's process, and every client in another.

Replies are made once, so that the server costs little beside the client that is measured.
"""

import asyncio
import gzip
import json
import re
import threading
from functools import cache

from tests.benchmarks import replies
from tests.benchmarks.snapshot_tasks import SnapshotTasks
from tests.core.pki import Pki

SECRET = "00000000-0000-4000-8000-000000000000"
DELAY = 0.02
_TOKEN = re.compile(
    rb"(?i:\r\nauthorization): PVEAPIToken=bench@pve!size(\d+)-?(\w*)=" + SECRET.encode()
)
_WANTS_GZIP = re.compile(rb"(?i)\r\naccept-encoding:[^\r]*gzip")
_LENGTH = re.compile(rb"(?i)\r\ncontent-length: (\d+)")
# After this long without a request, a client is taken to be waiting for its replies.
_QUIET = 0.5

# Both as on PVE.
_REQUESTS_PER_CONNECTION = 100
_LARGEST_UNCOMPRESSED = 1024


class Server:
    def __init__(self, folder):
        pki = Pki(folder)
        self.ca_file = pki.ca_file
        self.answered = self.round_trips = 0
        self.tasks = SnapshotTasks()
        self._held, self._release = [], None
        self._loop = loop = asyncio.new_event_loop()
        listening = loop.create_server(lambda: _Connection(self), "127.0.0.1", 0, ssl=pki.server())
        self.port = loop.run_until_complete(listening).sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    def token(self, guests):
        """The token that sees a cluster with this many guests.

        `10-dead` has a node down, and `10-slow` takes `DELAY` for each request. `10-lockstep`
        answers only once the client has stopped asking, and counts that as one round trip.
        """
        return f"bench@pve!size{guests}={SECRET}"

    def variables(self, guests):
        """What leads our commands to that cluster."""
        return {
            "PROXMOX_URL": f"127.0.0.1:{self.port}",
            "PROXMOX_API_TOKEN": self.token(guests),
            "PROXMOX_CA_FILE": str(self.ca_file),
        }

    def pace(self, mode, answer):
        if mode == "slow":
            self._loop.call_later(DELAY, answer)
        elif mode == "lockstep":
            if self._held:
                self._release.cancel()
            self._held.append(answer)
            self._release = self._loop.call_later(_QUIET, self._answer_held)
        else:
            answer()

    def _answer_held(self):
        self.round_trips += 1
        while self._held:
            self._held.pop()()


class _Connection(asyncio.Protocol):
    def __init__(self, server):
        self._server = server
        self._received = b""
        self._requests = 0

    def connection_made(self, transport):
        self._transport = transport

    def data_received(self, data):
        self._received += data
        head, is_whole, form = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not is_whole or (length and len(form) < int(length[1])):
            return
        self._received = b""
        self._requests += 1
        self._server.answered += 1
        if not (token := _TOKEN.search(head)):
            self._transport.write(_refusal("401 Unauthorized"))
            return
        guests, mode = int(token[1]), token[2].decode()
        is_last = self._requests == _REQUESTS_PER_CONNECTION
        target = head.split(b" ", 2)[1].decode().removeprefix("/api2/json")
        manner = bool(_WANTS_GZIP.search(head)), is_last
        if (changing := self._server.tasks.answer(target, form.decode())) is not None:
            response = _response(changing, *manner)
        else:
            response = _fixed_response(target, guests, mode == "dead", *manner)

        def answer():
            self._transport.write(response)
            if is_last:
                self._transport.close()

        self._server.pace(mode, answer)


@cache
def _fixed_response(target, guests, node_is_down, wants_gzip, is_last):
    data = replies.data_at(target, guests, node_is_down)
    return _refusal("501 Not Implemented") if data is None else _response(data, wants_gzip, is_last)


def _response(data, wants_gzip, is_last):
    body = json.dumps({"data": data}, separators=(",", ":")).encode()
    lines = ["HTTP/1.1 200 OK", "Content-Type: application/json;charset=UTF-8"]
    if wants_gzip and len(body) > _LARGEST_UNCOMPRESSED:
        body = gzip.compress(body, compresslevel=6)
        lines.append("Content-Encoding: gzip")
    lines.append(f"Content-Length: {len(body)}")
    lines.append(f"Connection: {'close' if is_last else 'Keep-Alive'}")
    return "\r\n".join([*lines, "", ""]).encode() + body


def _refusal(status):
    return f"HTTP/1.1 {status}\r\nContent-Length: 0\r\n\r\n".encode()
