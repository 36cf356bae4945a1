"""Finds operations from an admin's own words, or from a path, an id or a command."""

import re
from itertools import pairwise

from proxmox_sdk.catalog.operation import Operation
from proxmox_sdk.catalog.operation_index import operations, tagged
from proxmox_sdk.catalog.routes import operations_at
from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError

_MAX_QUERY = 1000
_METHODS = {
    "get": "GET", "ls": "GET", "post": "POST", "create": "POST", "put": "PUT", "set": "PUT",
    "delete": "DELETE",
}  # fmt: skip
_TOOL = r"(?:qm|qmrestore|pct|pve[a-z]+|ha-manager|vzdump)"


def search(query: str, limit: int = 5, tag: str | None = None) -> list[Operation]:
    """The operations that fit a query best, best first; none if no word of it is known.

    The query is plain words, a path with or without its method, an operation id, or a command
    such as `qm resize`, in at most 1,000 characters. `tag` keeps to the operations of that tag.
    """
    if len(query) > _MAX_QUERY:
        raise InvalidRequestError(f"a query is limited to {_MAX_QUERY} characters")
    if limit < 1:
        raise InvalidRequestError("limit must be at least 1")
    allowed = set(tagged(tag) if tag and tag.strip() else operations())
    found: dict[Operation, None] = {}
    for finder in (_by_id, _by_path, _by_command, _by_words):
        if len(found) < limit:
            found |= dict.fromkeys(each for each in finder(query) if each in allowed)
    return list(found)[:limit]


def _by_id(query: str) -> list[Operation]:
    names = re.findall(r"\w+", query.lower().replace("-", "_"))
    return [operation for operation in operations() if operation.id in names]


def _by_path(query: str) -> list[Operation]:
    """As in `POST /nodes/pve1/qemu`, `pvesh get /version` or a whole URL."""
    words = [word.strip("\"'`") for word in query.split()]
    method = next((_METHODS[word.lower()] for word in words if word.lower() in _METHODS), "GET")
    for before, word in pairwise(["get", *words]):
        # Elsewhere in a sentence, a path is more likely a file's or a permission's.
        if "/api2/" in word or ("/" in word and before.lower() in _METHODS):
            path = re.sub(r"^(https?://[^/]*)?/?(api2/\w+/)?|\?.*", "", word)
            try:
                return sorted(operations_at(f"/{path}"), key=lambda each: each.method != method)
            except (NotFoundError, InvalidRequestError):
                continue
    return []


def _by_command(query: str) -> list[Operation]:
    """Those with the longest synonym that is a command and that the query begins with."""
    typed = re.search(rf"\b{_TOOL} .*", " ".join(re.findall(r"[\w-]+", query.lower())) + " ")
    if typed is None:
        return []
    command = typed[0].replace("_", "-")
    lengths = {
        operation: len(synonym)
        for operation in operations()
        for synonym in operation._facts.get("synonyms", "").split(", ")
        if command.startswith(f"{synonym} ") and (" " in synonym or typed.start() == 0)
    }
    return sorted(lengths, key=lambda operation: -lengths[operation])


def _by_words(query: str) -> list[Operation]:
    from proxmox_sdk.catalog._search.ranking import ranked

    return ranked(query)
