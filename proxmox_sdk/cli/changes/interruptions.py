"""Makes SIGTERM and a closed terminal end the command as Ctrl-C does."""

from contextlib import AbstractContextManager
from typing import NoReturn

from proxmox_sdk.core.process.signals import on_first_signal


class Interruption(KeyboardInterrupt):
    def __init__(self, status: int) -> None:
        self.status = status


def as_interruptions() -> AbstractContextManager[None]:
    """The first signal raises `Interruption`."""

    def interrupt(status: int) -> NoReturn:
        raise Interruption(status)

    return on_first_signal(interrupt)
