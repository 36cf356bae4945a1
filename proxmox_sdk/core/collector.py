"""Holds the garbage collector back while a long list is built.

No row is garbage yet, and the collector would go over the growing list again and again.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_ROWS = 500


@contextmanager
def collector_paused(rows: int) -> Iterator[None]:
    """The pause holds for the whole process, so nothing inside may wait."""
    if rows < _MANY_ROWS or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
