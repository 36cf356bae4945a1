"""The demo cluster behind TLS on loopback, since a login begins with a certificate."""

import tomllib

import httpx
import pytest

from proxmox_sdk import Proxmox, settings
from proxmox_sdk.testing import DemoCluster
from tests.core.loopback import Server, http
from tests.core.pki import Pki


class Node:
    password = ' "correct hörse" '

    def __init__(self, folder):
        self.cluster, self.pki = DemoCluster(task_seconds=0), Pki(folder)
        self.cluster.add_user("root@pam", self.password)
        authority = {"filename": "pve-root-ca.pem", "pem": self.pki.ca_file.read_text()}
        self.cluster.answer("node_certificates_info_get", [authority])
        self.admin = Proxmox.demo(self.cluster)
        self.server = Server(self.pki.server())
        self.server.answer(self.pass_on)
        self.address = f"127.0.0.1:{self.server.port}"

    @property
    def fingerprint(self):
        return self.server._tls.fingerprint

    def renew(self, name="127.0.0.1"):
        self.server._tls = self.pki.server(name)

    def pass_on(self, request):
        url, headers = self.cluster.url + request.target, request.headers.items()
        sent = httpx.Request(request.method, url, headers=headers, content=request.body)
        reply = self.cluster.handle_request(sent)
        return http(reply.status_code, reply.reason_phrase, reply.read())

    @property
    def users(self):
        return [row.userid for row in self.admin.access.users.get() if "sdk-" in row.userid]

    @property
    def changes(self):
        sent = [each.operation for each in self.cluster.requests if each.method != "GET"]
        return [each for each in sent if each != "access_ticket_post"]


@pytest.fixture
def node(tmp_path):
    made = Node(tmp_path)
    yield made
    made.server.close()


@pytest.fixture
def log_in(command, node):
    """As a script does it."""

    def run(*more, password=node.password):
        line = ["login", node.address, "--fingerprint", node.fingerprint, "--password-stdin"]
        return command(*line, *more, stdin=f"{password}\n".encode())

    return run


@pytest.fixture
def at_terminal(command, node, monkeypatch):
    """As a person does it. A hidden prompt would read the real terminal."""
    monkeypatch.setattr("getpass.getpass", lambda prompt="": input())
    return lambda *more, answers: command(
        "login", node.address, *more, typed="".join(f"{each}\n" for each in answers)
    )


@pytest.fixture
def saved():
    return lambda name="home": tomllib.loads(settings.file_path().read_text())["clusters"][name]
