"""Holds the garbage collector back while a long list is built.

No row is garbage yet, and the collector would go over the growing list again and again.
"""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

_MANY_ROWS = 500
_pauses: list[None] = []


@contextmanager
def collector_paused(rows: int) -> Iterator[None]:
    """The pause holds for the whole process, so nothing inside may wait."""
    if rows < _MANY_ROWS or not gc.isenabled():
        yield
        return
    _resume_in_children()
    _pauses.append(None)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        del _pauses[-1:]


@cache
def _resume_in_children() -> None:
    """The thread that would end a pause does not exist in a child that is forked meanwhile."""

    def resume() -> None:
        if _pauses:
            _pauses.clear()
            gc.enable()

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=resume)
