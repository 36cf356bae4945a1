"""A transfer of 1 GiB over TLS, in a process of its own. `pytest -s` shows the figures."""

import gzip
import subprocess
import sys

import pytest

from tests.core.loopback import http, ok
from tests.reference import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")

SIZE = 2**30
MEBIBYTE = bytes(2**20)


@pytest.fixture
def server(serve, pki):
    return serve(pki.server())


@pytest.fixture
def file(tmp_path):
    yield tmp_path / "large.iso"
    (tmp_path / "large.iso").unlink(missing_ok=True)


def added_megabytes(*arguments):
    command = [sys.executable, "-m", "tests.core.transfer", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    print(f"\n{arguments[0]} {arguments[1]}: {int(done.stdout) / 1e6:.1f} MB")
    return int(done.stdout) / 1e6


@pytest.mark.slow
@pytest.mark.parametrize("client", ["AsyncProxmox", "Proxmox"])
def test_an_upload_adds_under_50_mb(client, server, pki, file):
    with file.open("wb") as sparse:
        sparse.truncate(SIZE)
    server.keeps_bodies = False
    assert added_megabytes(client, "up", server.url, pki.ca_file, file) < 50
    assert server.requests[1].size > SIZE


@pytest.mark.slow
@pytest.mark.parametrize(
    ("client", "encoding"),
    [("AsyncProxmox", "identity"), ("Proxmox", "identity"), ("Proxmox", "gzip")],
)
def test_a_download_adds_under_50_mb(client, server, pki, file, encoding):
    piece = gzip.compress(MEBIBYTE) if encoding == "gzip" else MEBIBYTE
    head = http(200, "OK", content_length=len(piece) * 1024, content_encoding=encoding)
    server.answer(ok(), [head, *[piece] * 1024])
    assert added_megabytes(client, "down", server.url, pki.ca_file, file) < 50
    assert file.stat().st_size == SIZE
