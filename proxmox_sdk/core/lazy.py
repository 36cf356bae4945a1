"""Names that a package imports only when they are first used."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any


def lazy_names(
    namespace: dict[str, Any], names_by_module: Mapping[str, Iterable[str]]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`.

    Hide them from type checkers, which would accept any name once they saw a `__getattr__`.
    """
    modules = {name: module for module, names in names_by_module.items() for name in names}

    def load(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        namespace[name] = getattr(import_module(modules[name], namespace["__name__"]), name)
        return namespace[name]

    return load, lambda: sorted({*namespace, *modules})
