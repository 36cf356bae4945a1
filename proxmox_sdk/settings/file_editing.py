"""Changes one cluster in the settings file, and leaves the rest as its owner wrote it."""

import hashlib
import os
import re
import tempfile
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from filelock import FileLock
from tomlkit.exceptions import TOMLKitError

from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.core.files.private_file import replace_privately
from proxmox_sdk.settings.clusters_file import FORMAT_VERSION, file_path, read_clusters_file

_BOM = "\ufeff"
_LOCK_SECONDS = 10


def check_saving(name: str, values: Mapping[str, object]) -> None:
    """Raise what `save_cluster` would, while nothing depends on it yet."""
    with _editing() as path, tempfile.TemporaryFile(dir=path.parent):
        _edited(path, name, values)


def save_cluster(name: str, values: Mapping[str, object]) -> None:
    """Set these keys of a cluster, which is added if it is new. None removes a key."""
    with _editing() as path:
        replace_privately(path, _edited(path, name, values))


def save_authority(pem: str) -> str:
    """Keep a CA beside the file. It is named after its content, so that it replaces no other."""
    name = f"ca-{hashlib.sha256(pem.encode()).hexdigest()[:12]}.pem"
    with _editing():
        replace_privately(file_path().with_name(name), pem.encode())
    return name


@contextmanager
def _editing() -> Iterator[Path]:
    """Gives the file that a link leads to, while no other process of ours edits it."""
    link = file_path()
    try:
        link.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(link.with_name(f".{link.name}.lock"), timeout=_LOCK_SECONDS, mode=0o600):
            yield Path(os.path.realpath(link))
    except OSError as error:
        raise SettingsError(f"cannot write {link}: {error.strerror or error}") from None


def _edited(path: Path, name: str, values: Mapping[str, object]) -> bytes:
    file = read_clusters_file()
    # A lone cluster is the default without saying so, and has to stay so beside a second.
    default = file.default or (None if file.tables else name)
    # A comment may be in another encoding.
    stored = path.read_bytes().decode(errors="surrogateescape") if path.exists() else ""
    text = re.sub(r"\r\n?", "\n", stored.removeprefix(_BOM))
    wanted = tomllib.loads(text)
    _change(wanted, name, values, default)
    try:
        document = tomlkit.parse(text if text.endswith("\n") or not text else f"{text}\n")
        _change(document, name, values, default)
        text = document.as_string()
        is_faithful = tomllib.loads(text) == wanted
    except (TOMLKitError, ValueError):
        is_faithful = False
    if not is_faithful:
        raise SettingsError(
            f"{path} is laid out in a way that cannot be edited safely",
            advice="Give each cluster a table of its own, which begins with [clusters.NAME].",
        )
    text = text.replace("\n", "\r\n") if "\r\n" in stored else text
    return ((_BOM if stored.startswith(_BOM) else "") + text).encode(errors="surrogateescape")


def _change(
    top: MutableMapping[str, Any], name: str, values: Mapping[str, object], default: str | None
) -> None:
    if not top:
        top["version"] = FORMAT_VERSION
    if default and not top.get(key := _spelt(top, "default"), "").strip():
        top[key] = default
    key = _spelt(top, "clusters")
    present = {each: value for each, value in values.items() if value is not None}
    if key not in top:
        top[key] = {name: present}
    elif name not in top[key]:
        top[key][name] = present
    else:
        for each, value in values.items():
            table = top[key][name]
            if value is None:
                table.pop(_spelt(table, each), None)
            elif table.get(_spelt(table, each)) != value:
                table[_spelt(table, each)] = value


def _spelt(table: Mapping[str, Any], key: str) -> str:
    return next((each for each in table if each.strip().lower().replace("-", "_") == key), key)
