"""What the demo cluster's builder and controls share: the state, and the lock around it."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.dispatch import Server
from proxmox_sdk.testing.state.world import World

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Base:
    def __init__(self, task_seconds: float) -> None:
        self._server = Server(World(task_seconds))
        self._lock = threading.RLock()

    @contextmanager
    def _now(self) -> Iterator[World]:
        """The state as of now, for this thread alone."""
        with self._lock:
            self._server.world.tasks.catch_up()
            try:
                yield self._server.world
            except Refusal as refusal:
                raise ValueError(refusal.message) from None


def known(things: Mapping[_Key, _Value], key: _Key, noun: str) -> _Value:
    if key not in things:
        raise ValueError(f"the demo cluster has no {noun} {key!r}")
    return things[key]


def fraction(value: float, name: str) -> float:
    if not 0 <= value <= 1:
        raise ValueError(f"{name} is a fraction from 0 to 1, not {value}")
    return value
