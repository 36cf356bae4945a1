"""The settings file: named clusters, in TOML."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from platformdirs import user_config_path

from proxmox_sdk.core.config.options import SshSettings
from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.settings.file_text import NOT_UTF8, Access, access_level, not_utf8, read_text

if TYPE_CHECKING:
    from proxmox_sdk.safety import Policy

FORMAT_VERSION = 1

_TEXT, _TEXTS, _NUMBER, _WHOLE, _TABLE = (str,), (str, list), (int, float), (int,), (dict,)
_SWITCH_OR_PATH = (bool, str)
_NOUNS: dict[tuple[type, ...], str] = {
    _TEXT: "text in quotes",
    _TEXTS: "text in quotes, or a list of such",
    _NUMBER: "a number",
    _WHOLE: "a whole number",
    _TABLE: "a table",
    _SWITCH_OR_PATH: "true, false or a file's path in quotes",
}
_FILE_KEYS = {"version": _WHOLE, "default": _TEXT, "clusters": _TABLE}
_CLUSTER_KEYS = {
    **dict.fromkeys(("url", "fingerprint", "protect", "only"), _TEXTS),
    **dict.fromkeys(("token", "token_file", "token_id", "token_secret"), _TEXT),
    **dict.fromkeys(("user", "password", "access", "proxy"), _TEXT),
    **dict.fromkeys(("headers", "ssh"), _TABLE),
    "verify": _SWITCH_OR_PATH,
    "timeout": _NUMBER,
}
_SSH_KEYS = {
    **dict.fromkeys(("key_path", "user", "known_hosts"), _TEXT),
    "port": _WHOLE,
    "addresses": _TABLE,
}


@dataclass(frozen=True)
class Cluster:
    name: str
    source: str
    url: str | list[str]
    access: Access | None
    options: Mapping[str, Any] = field(repr=False)
    limits: Policy | None = None


@dataclass(frozen=True)
class ClustersFile:
    """The file's tables by name. One is checked when it is used, so its fault stops no other."""

    path: Path
    default: str | None = None
    tables: Mapping[str, Any] = field(default_factory=dict, repr=False)

    def cluster(self, typed: str) -> Cluster:
        name = _folded(self.tables, f"{self.path}: clusters").get(typed.strip().lower())
        if name is None:
            known = f"It has {', '.join(self.tables)}." if self.tables else None
            raise SettingsError(f"there is no cluster {typed!r} in {self.path}", advice=known)
        return _cluster(name, self.tables[name], self.path)


def file_path() -> Path:
    """Where the settings file is, or would be."""
    return user_config_path("proxmox-typed-sdk", appauthor=False) / "settings.toml"


def cluster_names() -> list[str]:
    """The clusters in the settings file, in its order."""
    return list(read_clusters_file().tables)


def read_clusters_file() -> ClustersFile:
    path = file_path()
    if not path.exists():
        return ClustersFile(path)
    document = _parsed(path)
    # Before anything else: a later format may have keys that this one would call mistakes.
    version = next((document[key] for key in document if key.lower() == "version"), FORMAT_VERSION)
    if str(version) != str(FORMAT_VERSION):
        raise SettingsError(
            f"{path} has version {version!r}, and this release reads version {FORMAT_VERSION}",
            advice="If a later release wrote it, upgrade proxmox-typed-sdk.",
        )
    top = _checked(document, _FILE_KEYS, f"{path}: ")
    tables = top.get("clusters", {})
    only = next(iter(tables)) if len(tables) == 1 else None
    return ClustersFile(path, top.get("default", "").strip() or only, tables)


def _parsed(path: Path) -> dict[str, Any]:
    import tomllib

    lines = read_text(path).split("\n")
    for number, line in enumerate(lines, 1):
        if NOT_UTF8 in line and not line.lstrip().startswith("#"):
            raise not_utf8(f"{path}, line {number}")
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        raise SettingsError(
            f"{path} is not valid TOML: {error}",
            advice="Text goes in straight quotes, single ones if it has a backslash; "
            "true and false are in lower case; a key or table appears once. "
            "Text copied from a page may have brought a code fence or no-break spaces.",
        ) from None


def _cluster(name: str, table: object, path: Path) -> Cluster:
    place = f"{path}: clusters.{name}"
    if not isinstance(table, dict):
        raise SettingsError(f"{place} must be a table", advice="Begin it with [clusters.NAME].")
    options = _checked(table, _CLUSTER_KEYS, f"{place}.")
    if "url" not in options:
        raise SettingsError(f"{place} has no url")
    url, access = options.pop("url"), options.pop("access", None)
    level = None if access is None else access_level(access, f"{place}.access")

    def beside_file(text: str) -> Path:
        return path.parent / os.path.expanduser(text.strip())

    if "token_file" in options:
        if "token" in options:
            raise SettingsError(f"{place} has both token and token_file", advice="Keep one.")
        text = read_text(beside_file(options.pop("token_file")))
        options["token"] = text.strip().partition("\n")[0].strip()
    if isinstance(verify := options.get("verify"), str):
        from proxmox_sdk.core.config.environment import BOOLEAN_WORDS

        options["verify"] = BOOLEAN_WORDS.get(verify.strip().lower(), beside_file(verify))
    if "ssh" in options:
        ssh = _checked(options["ssh"], _SSH_KEYS, f"{place}.ssh.")
        if not 0 < ssh.get("port", 22) < 65536:
            raise SettingsError(f"{place}.ssh.port is not a port number")
        ssh |= {key: beside_file(ssh[key]) for key in ssh.keys() & {"key_path", "known_hosts"}}
        options["ssh"] = SshSettings(**ssh)
    selectors: dict[str, object] = {
        key: options.pop(key) for key in ("protect", "only") if key in options
    }
    source = f"cluster {name} in {path}"
    limits = limits_of(selectors, f"{place}.", source) if selectors else None
    return Cluster(name, source, url, level, options, limits)


def limits_of(selectors: Mapping[str, object], place: str, source: str) -> Policy:
    from proxmox_sdk.safety import Policy, Selection

    parsed: dict[str, Any] = {
        key: Selection.parse(given, f"{place}{key}", source) for key, given in selectors.items()
    }
    return Policy(access="full", **parsed)


def _checked(
    table: Mapping[str, Any], keys: Mapping[str, tuple[type, ...]], place: str
) -> dict[str, Any]:
    """The table under its keys' own spelling. No message quotes a value, as some are secret."""
    values = {}
    for folded, typed in _folded(table, place.rstrip(".: ")).items():
        key, value = folded.replace("-", "_"), table[typed]
        if key not in keys:
            below = " A cluster's go below [clusters.NAME]." if keys is _FILE_KEYS else ""
            advice = f"The keys here are {', '.join(sorted(keys))}.{below}"
            raise SettingsError(f"{place}{typed} is not a setting", advice=advice)
        if key in values:
            raise SettingsError(f"{place}{key} is set twice")
        if int in keys[key] and isinstance(value, str) and re.fullmatch(r" *[0-9]{1,9} *", value):
            value = int(value)
        if type(value) not in keys[key]:
            raise SettingsError(f"{place}{typed} must be {_NOUNS[keys[key]]}")
        items = list(value.values()) if key in ("headers", "addresses") else value
        if isinstance(items, list) and not all(isinstance(item, str) for item in items):
            raise SettingsError(f"{place}{typed} must hold only text in quotes")
        values[key] = value
    return values


def _folded(table: Mapping[str, Any], place: str) -> dict[str, str]:
    spellings: dict[str, str] = {}
    for key in table:
        if (other := spellings.setdefault(key.strip().lower(), key)) != key:
            raise SettingsError(f"{place} has both {other} and {key}", advice="Keep one.")
    return spellings
