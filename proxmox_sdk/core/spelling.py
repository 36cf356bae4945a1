"""Advice names a job's keyword as its reader would type it: in a script, a command or a tool."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Spelling = Callable[[str, str | None], str]


def _in_python(keyword: str, value: str | None) -> str:
    return f"pass {keyword}={True if value is None else value!r}"


_current: ContextVar[Spelling] = ContextVar("spelling", default=_in_python)


def giving(keyword: str, value: str | None = None) -> str:
    """Such as "pass stop=True" or "add --stop". Without a value, the keyword is a switch."""
    return _current.get()(keyword, value)


@contextmanager
def spelling(spell: Spelling) -> Iterator[None]:
    """Within the block, jobs advise with `spell(keyword, value)`. A switch has no value."""
    token = _current.set(spell)
    try:
        yield
    finally:
        _current.reset(token)
