"""Advice for a mistyped name."""

from collections.abc import Iterable


def nearest(name: str, names: Iterable[str], cutoff: float = 0.5) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(name[:200], list(names), n=3, cutoff=cutoff)


def did_you_mean(name: str, names: Iterable[str]) -> str | None:
    found = nearest(name, names)
    return f"Did you mean {' or '.join(found)}?" if found else None
