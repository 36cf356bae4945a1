"""Advice for a mistyped name."""

from collections.abc import Iterable, Sequence


def nearest(name: str, names: Iterable[str], cutoff: float = 0.5) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(name[:200], list(names), n=3, cutoff=cutoff)


def offer(names: Sequence[str]) -> str | None:
    return f"Did you mean {' or '.join(names)}?" if names else None


def did_you_mean(name: str, names: Iterable[str]) -> str | None:
    return offer(nearest(name, names))
