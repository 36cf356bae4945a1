"""A deadline also ends the hashing that comes before an upload."""

import io

import pytest

from proxmox_sdk import AsyncProxmox, DeadlineError, Upload, deadline
from proxmox_sdk.core import deadlines


async def test_a_slow_file_is_not_hashed_to_its_end(monkeypatch):
    class Slow(io.BytesIO):
        seconds = 0

        def read(self, size):
            self.seconds += 1
            return super().read(1)

    file = Slow(bytes(1000))
    monkeypatch.setattr(deadlines, "monotonic", lambda: file.seconds)
    async with AsyncProxmox.demo() as pve:
        upload = pve.nodes("pve1").storage("local").upload
        with deadline(5), pytest.raises(DeadlineError, match="not sent"):
            await upload.post(content="iso", filename=Upload(file, name="a.iso", checksum="sha256"))
    assert file.seconds == 5
