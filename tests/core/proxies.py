"""A forward proxy on loopback, which reaches only the ports that a test lists."""

import select
import socket
import threading
from base64 import b64decode
from contextlib import suppress
from http.client import parse_headers


class Proxy:
    """Speaks CONNECT or SOCKS 5. Whatever host is asked for, it connects to loopback."""

    def __init__(self, scheme, *ports, login=None, tls=None):
        self.targets, self.carried = [], b""
        self._ports, self._login, self._tls = ports, login, tls
        self._agree = self._socks if scheme.startswith("socks") else self._connect
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.url = f"{scheme}://{self.address}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                sock, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=(sock,), daemon=True).start()

    def _serve(self, sock):
        with suppress(OSError), sock:
            near = self._tls.wrap_socket(sock, server_side=True) if self._tls else sock
            with near:
                if port := self._agree(near):
                    with socket.create_connection(("127.0.0.1", port)) as far:
                        self._carry(near, far)

    def _carry(self, near, far):
        while True:
            for source in select.select([near, far], [], [])[0]:
                if not (data := source.recv(2**16)):
                    return
                self.carried += data
                (far if source is near else near).sendall(data)

    def _connect(self, sock):
        with sock.makefile("rb") as incoming:
            target = incoming.readline().decode().split()[1]
            offered = parse_headers(incoming).get("proxy-authorization", "")
        self.targets.append(target)
        port, login = int(target.rpartition(":")[2]), b64decode(offered[6:]).decode()
        if self._login and login != ":".join(self._login):
            sock.sendall(f"HTTP/1.1 407 Unknown {login} ({offered})\r\n\r\n".encode())
        elif port not in self._ports:
            sock.sendall(b"HTTP/1.1 403 Forbidden\r\n\r\n")
        else:
            sock.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            return port
        return None

    def _socks(self, sock):
        sock.recv(512)
        sock.sendall(b"\x05\x02" if self._login else b"\x05\x00")
        if self._login:
            wanted = b"".join(bytes([len(it.encode())]) + it.encode() for it in self._login)
            fits = sock.recv(600)[1:] == wanted
            sock.sendall(b"\x01\x00" if fits else b"\x01\x01")
            if not fits:
                return None
        request = sock.recv(512)
        port = int.from_bytes(request[-2:])
        host = request[5:-2].decode() if request[3] == 3 else socket.inet_ntoa(request[4:8])
        self.targets.append(f"{host}:{port}")
        sock.sendall(bytes([5, 0 if port in self._ports else 2, 0, 1]) + bytes(6))
        return port if port in self._ports else None
