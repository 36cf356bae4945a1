"""Finds the operation that a path reaches, the way the server does."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from urllib.parse import unquote

from proxmox_sdk.catalog.operation import PLACEHOLDER, Operation, Request
from proxmox_sdk.catalog.operation_index import operations
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.codec.encoding import checked_path, path_segment
from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError
from proxmox_sdk.core.suggest import nearest

_MAX_PATH = 4096


@dataclass(frozen=True)
class Match:
    """An operation, and the decoded value of each placeholder in its path."""

    operation: Operation
    path_values: Mapping[str, str]

    def prepare(self, params: Mapping[str, Any] | None = None) -> Request:
        """`Operation.prepare`, with the path's values filled in."""
        _refuse_conflicts(self.path_values, params or {})
        return self.operation.prepare({**(params or {}), **self.path_values})


@dataclass
class _Route:
    methods: dict[str, Operation] = field(default_factory=dict)
    named: dict[str, _Route] = field(default_factory=dict)
    item: _Route | None = None
    keeps_slashes: bool = False


def match(method: str, path: str) -> Match | None:
    """What the server would run for a request with this path, below /api2/json."""
    route, values = _find(_root(), _segments(path))
    operation = route.methods.get(method.upper())
    if operation is None:
        return None
    return Match(operation, dict(zip(PLACEHOLDER.findall(operation.path), values, strict=True)))


def identify(call: Call) -> Request | None:
    """The operation behind a call that an interceptor sees, or None for an unknown path."""
    found = match(call.method, call.path)
    return Request(found.operation, call, found.path_values) if found else None


def operations_at(path: str) -> list[Operation]:
    """Every method of a path, which may be concrete or hold placeholders."""
    concrete = checked_path(PLACEHOLDER.sub("0", _bounded(path)))
    route, _ = _find(_root(), _segments(concrete))
    if not route.methods:
        raise NotFoundError(f"no operation has the path {path.strip()}", advice=_nearest(concrete))
    return list(route.methods.values())


def resolve(
    path: str, method: str | None = None, path_values: Mapping[str, Any] | None = None
) -> Match:
    """The operation at a path as somebody typed it: concrete, or with `path_values` to fill in.

    With no method it is a GET, never a guess. Raises `NotFoundError` with the nearest paths, or
    `InvalidRequestError` with the path's methods.
    """
    given = dict(path_values or {})
    verb = (method or "").strip().upper() or "GET"

    def filled(placeholder: Any) -> str:
        name = placeholder[1]
        if name not in given:
            raise InvalidRequestError(f"the path needs a value for {placeholder[0]}")
        return path_segment(name, given[name], slashes=True)

    concrete = checked_path(PLACEHOLDER.sub(filled, _bounded(path)), verb)
    found = match(verb, concrete)
    with_slashes = [name for name, value in given.items() if "/" in str(value)]
    for name in with_slashes:
        if not found or str(given[name]) not in found.path_values.values():
            raise InvalidRequestError(f"{name} cannot hold a slash: {given[name]!r}")
    if found is None:
        methods = ", ".join(each.method for each in operations_at(concrete))
        raise InvalidRequestError(
            f"{unquote(concrete)} has no {verb[:20]}", advice=f"Name one of its methods: {methods}."
        )
    _refuse_conflicts(found.path_values, given)
    if unused := given.keys() - found.path_values.keys() - set(PLACEHOLDER.findall(path)):
        raise InvalidRequestError(
            f"the path has no placeholder {min(unused)!r}", advice="Give it as a parameter."
        )
    return found


def _refuse_conflicts(path_values: Mapping[str, str], given: Mapping[str, Any]) -> None:
    for name in path_values.keys() & given.keys():
        value = given[name]
        text = str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
        if value is not None and text != path_values[name]:
            raise InvalidRequestError(
                f"{name} is {path_values[name]!r} in the path but {text[:100]!r} beside it"
            )


def _bounded(path: str) -> str:
    if len(path) > _MAX_PATH:
        raise InvalidRequestError(f"a path is limited to {_MAX_PATH} characters")
    return path


def _segments(path: str) -> list[str]:
    # The server decodes before it splits, and skips empty segments.
    return [segment for segment in unquote(path).split("/") if segment]


def _find(route: _Route, segments: list[str]) -> tuple[_Route, list[str]]:
    if not segments:
        return route, []
    first, *rest = segments
    if first in route.named:
        return _find(route.named[first], rest)
    if route.item is None:
        return _Route(), []
    if route.item.keeps_slashes:
        return route.item, ["/".join(segments)]
    found, values = _find(route.item, rest)
    return found, [first, *values]


def _nearest(path: str) -> str | None:
    """Compares outlines, in which whatever stands for a placeholder is blanked."""
    outline, route = "", _root()
    for segment in _segments(path):
        is_value = segment.isdigit() or (segment not in route.named and route.item is not None)
        outline += "/*" if is_value else f"/{segment.lower()}"
        guess = next(iter(nearest(segment.lower(), route.named, cutoff=0.7)), "")
        route = route.named.get(segment) or route.item or route.named.get(guess) or _Route()
    paths = {PLACEHOLDER.sub("*", each.path): each.path for each in operations()}
    found = [paths[each] for each in nearest(outline, paths, cutoff=0.3)]
    return f"The nearest are {', '.join(found)}" if found else None


@cache
def _root() -> _Route:
    root = _Route()
    for operation in operations():
        route = root
        for segment in _segments(operation.path):
            if PLACEHOLDER.fullmatch(segment):
                route.item = route.item or _Route()
                route = route.item
            else:
                route = route.named.setdefault(segment, _Route())
        route.methods[operation.method] = operation
        route.keeps_slashes |= "keeps_slashes" in operation._facts
    return root
