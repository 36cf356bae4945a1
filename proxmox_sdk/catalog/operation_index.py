"""Finds operations by id and by tag."""

from collections.abc import Iterable, Mapping
from functools import cache

from proxmox_sdk.catalog.data import document
from proxmox_sdk.catalog.operation import Operation
from proxmox_sdk.core.errors import NotFoundError
from proxmox_sdk.core.suggest import did_you_mean


def operations() -> list[Operation]:
    """Every operation of every release, by id."""
    return list(_by_id().values())


def get(operation_id: str) -> Operation:
    """The operation with this id. An unknown one raises `NotFoundError`, with the nearest."""
    name = operation_id.strip()
    return _by_id()[_known("operation", name if name in _by_id() else name.lower(), _by_id())]


def tags() -> Mapping[str, str]:
    """What each tag is about."""
    return dict(document("operations")["tags"])


def tagged(tag: str) -> list[Operation]:
    """The operations with this tag or one below it. An unknown tag raises `NotFoundError`."""
    name = _known("tag", tag.strip().lower(), tags())
    return [operation for operation in operations() if operation.has_tag(name)]


def releases() -> tuple[str, ...]:
    """The PVE releases that the client was generated from, oldest first."""
    return tuple(document("operations")["releases"])


def _known(kind: str, name: str, names: Iterable[str]) -> str:
    if name not in names:
        raise NotFoundError(f"there is no {kind} {name[:100]!r}", advice=did_you_mean(name, names))
    return name


@cache
def _by_id() -> dict[str, Operation]:
    return {
        name: Operation(name, facts) for name, facts in document("operations")["operations"].items()
    }
