"""Follows a path that is given as text, as in `vm.agent("get-osinfo")`, to its resource."""

from typing import Any

from proxmox_sdk.core.codec.encoding import path_segment
from proxmox_sdk.core.errors import InvalidRequestError


def walk(resource: Any, path: object, base: type) -> Any:
    """`base` is the class of all resources. One that overrides its call takes a name or an id."""
    if not isinstance(path, str):
        raise InvalidRequestError(f"{resource._path or '/'} takes no name or id")
    for segment in path.removeprefix("/").split("/"):
        # An empty value must not leave the parent to be changed or deleted.
        wanted = f"{resource._path}/{path_segment('a part of the path', segment)}"
        name = segment.replace("-", "_")
        named = (_child(resource, each) for each in (name, f"{name}_"))
        child = next((it for it in named if getattr(it, "_path", None) == wanted), None)
        if child is None and type(resource).__call__ is base.__call__:
            raise InvalidRequestError(
                f"this client knows no path {wanted}",
                advice="`request(method, path)` sends to any path.",
            )
        resource = resource(segment) if child is None else child
    return resource


def _child(resource: Any, name: str) -> Any:
    is_property = isinstance(getattr(type(resource), name, None), property)
    return getattr(resource, name) if is_property else None
