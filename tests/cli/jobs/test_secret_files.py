from pathlib import Path

import pytest

from proxmox_sdk import InvalidRequestError, settings
from proxmox_sdk.cli.arguments import local_files
from tests.cli.setup.test_settings_choice import sent_by

SAVED = {
    "blank lines": b" pass word\n\n \n",
    "notes in Latin-1": b" pass word\nuser: m\xfcller\n",
    "Notepad": b"\xef\xbb\xbf pass word\r\n\r\n",
    "PowerShell": " pass word\r\n".encode("utf-16"),
    "no line end": b" pass word",
}


@pytest.mark.parametrize("name", SAVED)
def test_the_password_is_the_first_line(demo, cluster, name):
    Path("secret").write_bytes(SAVED[name])
    assert local_files.file_secret("secret") == " pass word"


@pytest.mark.parametrize(
    ("data", "words"), [(b"\n\n", "is empty"), (b"\nlate", "empty first line"), (b"\xfc", "UTF-8")]
)
def test_a_file_without_a_password(demo, data, words):
    Path("secret").write_bytes(data)
    with pytest.raises(InvalidRequestError, match=words):
        local_files.file_secret("secret")


@pytest.mark.parametrize(
    "words",
    [
        "clone debian-12 app --password-file secret --yes",
        "put /nodes/pve1/qemu/100/config --read cipassword=secret --yes",
    ],
)
def test_only_the_first_line_is_sent(demo, cluster, monkeypatch, words):
    Path("secret").write_bytes(b"hunter2\n \nnotes\n")
    sent, answer = [], cluster.handle_request
    monkeypatch.setattr(cluster, "handle_request", lambda r: sent.append(r.read()) or answer(r))
    ran = demo(*words.split())
    assert ran.status == 0, ran.err
    assert b"cipassword=hunter2" in b"&".join(sent).split(b"&")


def test_a_token_is_the_first_line_too(settings_file):
    path = settings_file("[clusters.home]\nurl = 'home.invalid'\ntoken_file = 'token'")
    path.with_name("token").write_bytes(b"me@pve!ci=SECRET\r\n\r\nmade by M\xfcller\r\n")
    assert sent_by(settings.connection())[1] == "PVEAPIToken=me@pve!ci=SECRET"
