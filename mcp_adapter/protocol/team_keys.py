"""The keys that HTTP clients may send: the server's single one, and a file of named ones."""

import hashlib
import hmac
import logging
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from mcp_adapter.calls.early_ends import UsageError
from mcp_adapter.calls.grants import Grant
from mcp_adapter.protocol.admission import Admission
from mcp_adapter.startup.flags import did_you_mean
from proxmox_sdk import SettingsError
from proxmox_sdk.safety import Policy

_VERSION = 1
_LIMITS = ("access", "protect", "only")
_SHORTEST = 16


class KeyRing:
    """The file is read again when it changes, so that taking a key back needs no restart."""

    def __init__(self, single: str | None, file: str | None) -> None:
        self._single = {_hashed(single.encode()): None} if single else {}
        self._file = Path(os.path.expanduser(file)) if file else None
        self._stamp = self._current_stamp()
        self._named = self._read()

    async def verify_token(self, token: str) -> Admission | None:
        self._refresh()
        given, found = _hashed(token.strip().encode("latin-1")), None
        for digest, grant in {**self._single, **self._named}.items():
            if hmac.compare_digest(digest, given):
                found = Admission(client_id=grant.name if grant else "", scopes=[], grant=grant)
        return found

    def _refresh(self) -> None:
        if (stamp := self._current_stamp()) != self._stamp:
            self._stamp, self._named = stamp, {}
            try:
                self._named = self._read()
            except UsageError as error:
                logging.getLogger("mcp_adapter").error("No named key works for now: %s", error)

    def _current_stamp(self) -> object:
        with suppress(OSError):
            if facts := self._file and self._file.stat():
                return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
        return None

    def _read(self) -> dict[bytes, Grant]:
        if self._file is None:
            return {}
        try:
            text = self._file.read_text("utf-8-sig")
            if os.name == "posix" and self._file.stat().st_mode & 0o077:
                raise ValueError("others can read or change it: run chmod 600 on it")
            named = _grants(tomllib.loads(text))
            if not named.keys().isdisjoint(self._single):
                raise ValueError("one of its keys is also the server's own bearer key")
        except UnicodeError:
            raise UsageError(f"{self._file}: save it as UTF-8") from None
        except OSError as error:
            raise UsageError(f"{self._file}: {error.strerror}") from None
        except ValueError as error:
            raise UsageError(f"{self._file}: {error}") from None
        return named


def _grants(document: dict[str, Any]) -> dict[bytes, Grant]:
    if type(document.get("version")) is not int or document["version"] != _VERSION:
        raise ValueError(f"this release reads files that start with version = {_VERSION}")
    _check_names(document, ("version", "keys"))
    tables = document.get("keys")
    if not (tables and isinstance(tables, dict)):
        raise ValueError("it has no key. Each is a table, such as [keys.alice]")
    grants: dict[bytes, Grant] = {}
    for name, table in tables.items():
        try:
            digest, grant = _entry(name, table)
            if digest in grants:
                raise ValueError(f"it has the same key as {grants[digest].name}")
        except (ValueError, SettingsError) as error:
            raise ValueError(f"[keys.{name[:100]}]: {error}") from None
        grants[digest] = grant
    return grants


def _entry(name: str, table: object) -> tuple[bytes, Grant]:
    if not re.fullmatch(r"\w([\w .@+-]{0,62}\w)?", name):
        raise ValueError("a name has up to 64 letters, digits, blanks and . @ + -")
    if not isinstance(table, dict):
        raise ValueError("it has to be a table, with key or sha256")
    _check_names(table, ("key", "sha256", *_LIMITS))
    limits = Policy(**{setting: table[setting] for setting in _LIMITS if setting in table})
    return _digest(table), Grant(name, limits, f"the key of {name}")


def _digest(table: dict[str, Any]) -> bytes:
    """No message repeats a value, which may be a key."""
    if ("key" in table) == ("sha256" in table):
        raise ValueError("give either key or sha256")
    if "key" in table:
        key = table["key"].strip() if isinstance(table["key"], str) else ""
        if not re.fullmatch(rf"[!-~]{{{_SHORTEST},}}", key):
            raise ValueError(
                f"key needs at least {_SHORTEST} ASCII characters and no blank, "
                "as from `openssl rand -hex 32`"
            )
        return _hashed(key.encode())
    # sha256sum prints a dash after the hash.
    found = re.fullmatch(r"\s*([0-9a-fA-F]{64})[\s*-]*", str(table["sha256"]))
    if found is None:
        raise ValueError("sha256 needs 64 hex digits")
    if bytes.fromhex(found[1]) in (_hashed(b""), _hashed(b"\n")):
        raise ValueError("sha256 is that of an empty key")
    return bytes.fromhex(found[1])


def _check_names(table: dict[str, Any], known: tuple[str, ...]) -> None:
    """A mistyped limit would otherwise be no limit."""
    for name in table:
        if name not in known:
            raise ValueError(f"{name[:12]!r} is not a setting.{did_you_mean(name.lower(), known)}")


def _hashed(key: bytes) -> bytes:
    return hashlib.sha256(key).digest()
