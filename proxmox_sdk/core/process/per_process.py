"""State that a forked child must not share with its parent."""

import os
from collections.abc import Callable
from typing import Generic, TypeVar

_Item = TypeVar("_Item")


class PerProcess(Generic[_Item]):
    """One value for each process.

    A child would read its parent's replies from an inherited socket, and wait for ever for a lock
    whose holder was not forked. The parent's value stays referenced, so nothing closes it.
    """

    def __init__(self, build: Callable[[], _Item]) -> None:
        self._build = build
        self._values: dict[int, _Item] = {}

    def get(self) -> _Item:
        try:
            return self._values[os.getpid()]
        except KeyError:
            # Atomic, and needs no lock that a fork could catch held.
            return self._values.setdefault(os.getpid(), self._build())
