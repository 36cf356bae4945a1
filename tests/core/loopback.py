"""A scripted HTTP server on a real socket, which can misbehave at any byte."""

import json
import socket
import struct
import threading
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.client import parse_headers
from urllib.parse import parse_qsl, unquote

# Only a failing test waits this long.
PATIENCE = 20


@dataclass
class Request:
    method: str
    target: str
    headers: Message
    body: bytes = b""
    size: int = 0

    @property
    def path(self):
        return unquote(self.target.partition("?")[0]).removeprefix("/api2/json")

    @property
    def params(self):
        text = self.target.partition("?")[2] or self.body.decode()
        return dict(parse_qsl(text, keep_blank_values=True))


def http(status, reason, body=b"", **headers):
    lines = {"content-length": len(body)} | {k.replace("_", "-"): v for k, v in headers.items()}
    head = "".join(f"{name}: {value}\r\n" for name, value in lines.items() if value is not None)
    return f"HTTP/1.1 {status} {reason}\r\n{head}\r\n".encode() + body


def ok(data=None, **beside):
    body = json.dumps({"data": data, **beside}).encode()
    return http(200, "OK", body, content_type="application/json;charset=UTF-8")


def refusal(status, message, errors=None):
    body = {"data": None, "message": f"{message}\n"} | ({"errors": errors} if errors else {})
    return http(status, message, json.dumps(body).encode())


@dataclass
class Drop:
    """Send `first`, then hang up."""

    first: bytes = b""
    reset: bool = False


@dataclass
class Stall:
    """Send `first`, then nothing until the client hangs up."""

    first: bytes = b""


class Server:
    """Gives its answers in order, and then the last one again.

    An answer is bytes, a `Drop`, a `Stall`, chunks, or a function from the request to one of them.
    """

    def __init__(self, tls=None):
        self.requests = []
        self.accepted = self.open = 0
        self.body_limit = None
        self.keeps_bodies = True
        # What to do to the next connections, before reading a byte.
        self.at_accept = []
        self._answers = [ok()]
        self._tls = tls
        self._sockets = []
        self._changed = threading.Condition()
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=128)
        self.port = self._listener.getsockname()[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._accept, daemon=True).start()

    def answer(self, *answers):
        self._answers = list(answers)

    def wait_until(self, condition):
        with self._changed:
            assert self._changed.wait_for(condition, PATIENCE)

    def close(self):
        for sock in [self._listener, *self._sockets]:
            with suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                sock, _ = self._listener.accept()
                with self._changed:
                    self.accepted += 1
                    self.open += 1
                    self._changed.notify_all()
                threading.Thread(target=self._serve, args=(sock,), daemon=True).start()

    def _serve(self, sock):
        try:
            if self.at_accept:
                self._perform(sock, self.at_accept.pop(0))
                return
            sock = self._tls.wrap_socket(sock, server_side=True) if self._tls else sock
            self._sockets.append(sock)
            with sock.makefile("rb") as incoming:
                while (request := self._read(incoming)) and self._reply(sock, request):
                    pass
        except OSError:
            pass
        finally:
            sock.close()
            with self._changed:
                self.open -= 1
                self._changed.notify_all()

    def _read(self, incoming):
        line = incoming.readline().decode("latin-1").split()
        if not line:
            return None
        request = Request(line[0], line[1], parse_headers(incoming))
        size = int(request.headers.get("content-length", 0))
        size = size if self.body_limit is None else min(size, self.body_limit)
        while chunk := incoming.read(min(size - request.size, 2**20)):
            request.size += len(chunk)
            request.body += chunk if self.keeps_bodies else b""
        return request if request.size == size else None

    def _reply(self, sock, request):
        with self._changed:
            self.requests.append(request)
            answer = self._answers.pop(0) if len(self._answers) > 1 else self._answers[0]
            self._changed.notify_all()
        return self._perform(sock, answer(request) if callable(answer) else answer)

    def _perform(self, sock, answer):
        """Whether the connection stays open."""
        if not isinstance(answer, Drop | Stall):
            for chunk in [answer] if isinstance(answer, bytes) else answer:
                sock.sendall(chunk)
            return True
        sock.sendall(answer.first)
        if isinstance(answer, Stall):
            while sock.recv(2**16):
                pass
        elif answer.reset:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        return False
