"""Imports httpx, and leaves its command line until somebody asks for it.

httpx loads that, with click and rich, wherever those are installed, which they are beside us.
"""

import sys
from importlib import import_module

_DEFERRED = ("main", "_main")


def import_httpx() -> None:
    if "httpx" in sys.modules:
        return
    # Marked as missing, the module is skipped as on an install without click.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
    try:
        names = vars(import_module("httpx"))
    finally:
        del sys.modules["httpx._main"]

    def on_first_use(name: str) -> object:
        if name not in _DEFERRED:
            raise AttributeError(f"module 'httpx' has no attribute {name!r}")
        names.setdefault("main", import_module("httpx._main").main)
        return names[name]

    def listed() -> list[str]:
        return sorted({*names, *_DEFERRED} - {"__getattr__", "__dir__"})

    # httpx has put a stand-in there, which says that click is missing.
    if "__getattr__" not in names and names.pop("main", None):
        names |= {"__getattr__": on_first_use, "__dir__": listed}
