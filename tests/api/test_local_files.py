from pathlib import Path

import httpx
import pytest

from proxmox_sdk import Proxmox, SettingsError
from tests.api.calling import UPID, answering


def test_a_name_that_starts_with_a_tilde_is_a_file_like_any_other(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pve, requests = answering(lambda request: httpx.Response(200, content=b'{"data":null}'))
    pve.nodes("pve1").tasks(UPID).log.save("~draft.iso")
    pve.nodes("pve1").storage("local").upload.post(content="iso", filename=Path("~draft.iso"))
    assert b'{"data":null}' in requests[-1].content
    with pytest.raises(SettingsError, match="~draft"):
        Proxmox("pve.test", token="bot@pve!ci=secret", verify="~draft.pem")
