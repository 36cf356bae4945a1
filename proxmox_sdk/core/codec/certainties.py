"""What the generated models promise a type checker, and what happens when a reply breaks it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from pydantic import Field
from pydantic.fields import FieldInfo

_Values = TypeVar("_Values")

# With `Any` in place of `str`, a value passes to a keyword that takes only literals, and can
# still be compared with one that a later release adds.
if TYPE_CHECKING:
    OneOf: TypeAlias = _Values | Any
    """One of these values, or the text of one that we do not know."""
    SuchAs: TypeAlias = _Values | Any
    """Text, of which these values are the ones that a keyword takes."""
else:

    class OneOf:
        def __class_getitem__(cls, values):
            return values | str

    class SuchAs:
        def __class_getitem__(cls, values):
            return str


_is_reported = ContextVar("missing fields are reported", default=False)


@contextmanager
def missing_fields(*, reported: bool) -> Iterator[None]:
    """A field is missing from a reply, but not from a model that a program builds."""
    token = _is_reported.set(reported)
    try:
        yield
    finally:
        _is_reported.reset(token)


class _NotSent:
    def __init__(self, field: str) -> None:
        self.field = field

    def __call__(self) -> None:
        if _is_reported.get():
            _log_once(self.field)


def always_sent(field: str) -> Any:
    """The default of a field that is not optional. A made-up value could be taken for a fact."""
    return Field(default_factory=_NotSent(field))


def is_always_sent(field: FieldInfo) -> bool:
    return isinstance(field.default_factory, _NotSent)


@cache
def _log_once(field: str) -> None:
    logging.getLogger("proxmox_sdk").warning(
        "%s is missing, though Proxmox VE always sends it; it is None in that result", field
    )
