"""Makes SIGTERM and a closed terminal end the command as Ctrl-C does."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Interruption(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.status = 128 + number


@contextmanager
def as_interruptions() -> Iterator[None]:
    """The first signal raises `Interruption`. After it Ctrl-C kills, in case tidying up hangs."""
    is_main = threading.current_thread() is threading.main_thread()
    # What nohup or a shell's `&` has switched off stays off.
    before = {
        n: each for n in _SIGNALS if is_main and (each := signal.getsignal(n)) != signal.SIG_IGN
    }

    def interrupt(number: int, frame: object) -> None:
        for each in before:  # `timeout` and a closing terminal each send their signal twice.
            signal.signal(each, signal.SIG_DFL if each == signal.SIGINT else signal.SIG_IGN)
        raise Interruption(number)

    for number in before:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
