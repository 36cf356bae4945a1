"""Lets a program end in order at Ctrl-C, SIGTERM or a closed terminal."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def on_first_signal(stop: Callable[[int], object]) -> Iterator[None]:
    """Call `stop` with the first signal's exit status. Then Ctrl-C kills, in case that hangs."""
    is_main = threading.current_thread() is threading.main_thread()
    # What nohup or a shell's `&` has switched off stays off.
    before = {
        n: each for n in _SIGNALS if is_main and (each := signal.getsignal(n)) != signal.SIG_IGN
    }

    def handle(number: int, frame: object) -> None:
        for each in before:  # `timeout` and a closing terminal each send their signal twice.
            signal.signal(each, signal.SIG_DFL if each == signal.SIGINT else signal.SIG_IGN)
        stop(128 + number)

    for number in before:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
