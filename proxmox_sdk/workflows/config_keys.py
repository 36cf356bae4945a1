"""Turns config keys as people write them into the keywords of a generated method."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.matching import suggestion

# Parameters that are not settings: they break a lock, overwrite a guest or bypass the job's checks.
_NOT_SETTINGS = frozenset(
    [
        "archive",
        "background_delay",
        "delete",
        "digest",
        "force",
        "live_restore",
        "lock",
        "ostemplate",
        "restore",
        "revert",
        "skiplock",
        "start",
        "template",
        "vmid",
    ]
)


def as_keywords(method: Callable[..., object], *layers: Mapping[str, Any]) -> dict[str, Any]:
    """Merge settings, later over earlier, given as `net0=...` or as `net={0: ...}`."""
    known = inspect.signature(method).parameters
    keywords: dict[str, Any] = {}
    for key, value in (item for layer in layers for item in layer.items()):
        name = key.strip().lower().replace("-", "_")
        if name in _NOT_SETTINGS:
            raise InvalidRequestError(f"{key!r} is not a setting that this job changes")
        if value is None:
            continue
        if name not in known and (member := re.fullmatch(r"([a-z]+)([0-9]{1,3})", name)):
            name = "numa_nodes" if member[1] == "numa" else member[1]
            value = {int(member[2]): value} if "Mapping" in _annotation(known, name) else None
        if name not in known or value is None:
            raise InvalidRequestError(f"this guest has no setting {key!r}.{suggestion(key, known)}")
        if isinstance(value, Mapping) and "Mapping" in _annotation(known, name):
            value = {**keywords.get(name, {}), **value}
        keywords[name] = value
    return keywords


def _annotation(known: Mapping[str, inspect.Parameter], name: str) -> str:
    return str(known[name].annotation) if name in known else ""
