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
from tests.core.pki import Pki

SECRET = "00000000-0000-4000-8000-000000000000"
_TOKEN = re.compile(
    rb"(?i:\r\nauthorization): PVEAPIToken=bench@pve!size(\d+)(-dead)?=" + SECRET.encode()
)
_WANTS_GZIP = re.compile(rb"(?i)\r\naccept-encoding:[^\r]*gzip")

# Both as on PVE.
_REQUESTS_PER_CONNECTION = 100
_LARGEST_UNCOMPRESSED = 1024


class Server:
    def __init__(self, folder):
        pki = Pki(folder)
        self.ca_file = pki.ca_file
        self.answered = 0
        loop = asyncio.new_event_loop()
        listening = loop.create_server(lambda: _Connection(self), "127.0.0.1", 0, ssl=pki.server())
        self.port = loop.run_until_complete(listening).sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    def token(self, guests):
        """The token that sees a cluster with this many guests. `2000-dead` has a node down."""
        return f"bench@pve!size{guests}={SECRET}"

    def variables(self, guests):
        """What leads our commands to that cluster."""
        return {
            "PROXMOX_URL": f"127.0.0.1:{self.port}",
            "PROXMOX_API_TOKEN": self.token(guests),
            "PROXMOX_CA_FILE": str(self.ca_file),
        }


class _Connection(asyncio.Protocol):
    def __init__(self, server):
        self._server = server
        self._received = b""
        self._requests = 0

    def connection_made(self, transport):
        self._transport = transport

    def data_received(self, data):
        self._received += data
        if not self._received.endswith(b"\r\n\r\n"):
            return
        head, self._received = self._received, b""
        self._requests += 1
        self._server.answered += 1
        token = _TOKEN.search(head)
        is_last = self._requests == _REQUESTS_PER_CONNECTION
        target = head.split(b" ", 2)[1].decode()
        self._transport.write(
            _response(
                target, int(token[1]), bool(token[2]), bool(_WANTS_GZIP.search(head)), is_last
            )
            if token
            else _refusal("401 Unauthorized")
        )
        if is_last:
            self._transport.close()


@cache
def _response(target, guests, node_is_down, wants_gzip, is_last):
    data = _data(target.removeprefix("/api2/json"), guests, node_is_down)
    if data is None:
        return _refusal("501 Not Implemented")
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


def _data(target, guests, node_is_down):
    path, _, query = target.partition("?")
    if path == "/cluster/resources":
        rows = [] if query == "type=node" else replies.guests(guests)
        rows += [] if query == "type=vm" else replies.hosts()
        return replies.without_a_node(rows) if node_is_down else rows
    if guest := re.search(r"/(qemu|lxc)/(\d+)/(status/current|config)$", path):
        vmid = int(guest[2])
        if guest[3] == "config":
            return replies.config(vmid) if guest[1] == "qemu" else {"hostname": f"guest-{vmid}"}
        return replies.status() | {"vmid": vmid, "name": f"guest-{vmid}"}
    if path.endswith("/storage/nas/content"):
        return replies.backups(replies.guests(guests))
    return replies.health().get(path)
