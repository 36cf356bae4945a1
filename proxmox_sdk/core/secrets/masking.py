"""Masks the secrets in a result."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from proxmox_sdk.core.secrets.free_text import MASK, masked_text, names_a_secret

AS_SENT = " (as sent)"


def masked(data: Any, is_secret: Callable[[str], bool]) -> Any:
    """A copy of plain data without its secret fields, or the secrets inside its text."""
    match data:
        case str():
            return masked_text(data)
        # A container's raw settings are pairs, and its environment is as secret as `env`.
        case [str(key), str()] if key.startswith("lxc.environment"):
            return [key, MASK]
        case list():
            return [masked(item, is_secret) for item in data]
        case dict():
            pending = pending_secrets(data.get("key"), is_secret)
            copy = dict(data)
            for name, value in data.items():
                field = str(name).removesuffix(AS_SENT)
                is_text = isinstance(value, str)
                if name in pending or is_secret(field) or (is_text and _sounds_secret(field)):
                    copy[name] = MASK
                elif is_text or isinstance(value, (list, dict)):
                    copy[name] = masked(value, is_secret)
            return copy
    return data


def pending_secrets(key: object, is_secret: Callable[[str], bool]) -> set[str]:
    """The fields to mask in a row that, like a pending change, names its setting in `key`."""
    names = ("value", "pending") if isinstance(key, str) and is_secret(key) else ()
    return {name + suffix for name in names for suffix in ("", AS_SENT)}


def masked_texts(data: Any) -> Any:
    """A copy of plain data without the secrets inside its text. Field names play no part."""
    if isinstance(data, dict):
        return {name: masked_texts(value) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [masked_texts(item) for item in data]
    return masked_text(data) if isinstance(data, str) else data


@lru_cache(maxsize=4096)
def _sounds_secret(name: str) -> bool:
    """For the fields that no description declares, such as a plugin's."""
    return names_a_secret(name)
