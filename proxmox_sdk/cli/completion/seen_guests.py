"""Keeps the names from the last listing, so that completion never waits for the network."""

from __future__ import annotations

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import user_cache_path

from proxmox_sdk.core.errors import ProxmoxError

if TYPE_CHECKING:
    from proxmox_sdk import Call, Interceptor, Reply, Send
    from proxmox_sdk.settings import Connection

MOST_CLUSTERS = 50
# Some shells evaluate what completion prints, so nothing else gets through.
_WORD = r"[A-Za-z0-9][A-Za-z0-9_.-]*"
_ROW = re.compile(rf"(qemu|lxc) ({_WORD}) ([0-9]+) ({_WORD})")


class SeenGuest(NamedTuple):
    type: str
    node: str
    vmid: str
    name: str


def remembering(connection: Connection | None) -> Interceptor:
    def intercept(call: Call, send: Send) -> Reply:
        reply = send(call)
        if call.path == "/cluster/resources" and call.params.get("type", "vm") == "vm":
            # An odd reply or a read-only or missing home must not fail the command that came by.
            with suppress(OSError, RuntimeError, ProxmoxError, TypeError, AttributeError):
                _store(_file(connection), reply)
        return reply

    return intercept


def seen_guests(connection: Connection | None) -> list[SeenGuest]:
    lines = _file(connection).read_text("ascii", errors="replace").splitlines()
    return [SeenGuest(*found.groups()) for line in lines if (found := _ROW.fullmatch(line))]


def _store(file: Path, reply: Reply) -> None:
    rows = (
        f"{row.get('type')} {row.get('node')} {row.get('vmid')} {row.get('name', row.get('vmid'))}"
        for row in reply.data
    )
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    new = file.with_suffix(f".{os.getpid()}")
    try:
        new.write_text("\n".join(filter(_ROW.fullmatch, rows)), "ascii")
        new.replace(file)
    finally:
        new.unlink(missing_ok=True)
    known = sorted(file.parent.glob("guests-*"), key=lambda each: each.stat().st_mtime)
    for old in known[:-MOST_CLUSTERS]:
        old.unlink()


def _file(connection: Connection | None) -> Path:
    place = connection.addresses[0] if connection else "demo"
    # Names that were seen before `only` was set, or without it, must not be offered under it.
    place += connection.limits.hiding_setting if connection and connection.limits else ""
    key = hashlib.sha256(place.encode()).hexdigest()
    return user_cache_path("proxmox-typed-sdk", appauthor=False) / f"guests-{key[:16]}.txt"
