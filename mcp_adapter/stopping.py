"""Turns Ctrl-C and SIGTERM into an orderly end."""

import asyncio
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def stop_signal() -> Iterator[asyncio.Future[int]]:
    """A future for the exit status that the first signal calls for. After it Ctrl-C kills."""
    loop = asyncio.get_running_loop()
    status: asyncio.Future[int] = loop.create_future()
    is_main = threading.current_thread() is threading.main_thread()
    # What nohup or a shell's `&` has switched off stays off.
    before = {
        n: each for n in _SIGNALS if is_main and (each := signal.getsignal(n)) != signal.SIG_IGN
    }

    def stop(number: int, frame: object) -> None:
        for each in before:  # `timeout` and a closing terminal each send their signal twice.
            signal.signal(each, signal.SIG_DFL if each == signal.SIGINT else signal.SIG_IGN)
        loop.call_soon_threadsafe(status.set_result, 128 + number)

    for number in before:
        signal.signal(number, stop)
    try:
        yield status
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
