"""Lists, sizes and property strings, read apart from the client so that no mistake cancels out."""

import re
from collections.abc import Mapping

MIB = 1024**2
GIB = 1024**3
DAY = 86400

_UNITS = {"T": 1024**4, "G": GIB, "M": MIB, "K": 1024}


def split_list(text: object) -> list[str]:
    return re.findall(r"[^\s,;\0]+", "" if text is None else str(text))


def properties(text: object, bare: str = "") -> dict[str, str]:
    """The parts of a property string. A value with no key goes under `bare`."""
    parts = (part.partition("=") for part in str(text).split(",") if part)
    return {key if equals else bare: value if equals else key for key, equals, value in parts}


def property_text(first: str, rest: Mapping[str, str]) -> str:
    return ",".join([first, *(f"{key}={rest[key]}" for key in sorted(rest))])


def is_on(text: object) -> bool:
    return str(text).lower() in ("1", "on", "yes", "true")


def size_bytes(text: str) -> int:
    text = text.removesuffix("iB")
    return int(float(text.rstrip("KMGT")) * _UNITS.get(text[-1], 1))


def size_text(size: int) -> str:
    exact = (f"{size // unit}{letter}" for letter, unit in _UNITS.items() if not size % unit)
    return next(exact, str(size))


def family(key: str) -> str:
    """`net` for `net0`."""
    return key.rstrip("0123456789")
