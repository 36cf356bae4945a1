"""Reading the log in both directions, across the files that it was rotated into."""

import bz2
import gzip
import json
import lzma

import pytest

from proxmox_sdk.safety import AuditLog

PACK = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress}


@pytest.mark.parametrize(
    "endings",
    [
        [".10.xz", ".9.bz2", ".2.gz", ".1", ""],
        ["-20261231.gz", "-20270101", ""],
        [".2026-12-31", ".2027-01-01"],
    ],
)
def test_rotated_files_are_read_in_order(tmp_path, endings):
    lines = []
    for ending in endings:
        part = [{"in": ending, "text": "x" * size} for size in (0, 8170, 30_000, 5)]
        data = "".join(json.dumps(line) + "\n" for line in part).encode() + b'{"cut'
        (tmp_path / f"log{ending}").write_bytes(PACK.get(ending.split(".")[-1], bytes)(data))
        lines += part
    (tmp_path / "log.bak").write_text('{"other": 1}\n')
    log = AuditLog(tmp_path / "log")
    assert list(log) == lines
    assert list(log.newest_first()) == lines[::-1]


def test_a_log_that_was_never_written_is_empty(tmp_path):
    log = AuditLog(tmp_path / "none" / "log")
    assert list(log) == list(log.newest_first()) == []
