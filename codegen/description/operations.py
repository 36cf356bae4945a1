"""The union of the releases: one `Operation` for each method and route."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from codegen.client import naming
from codegen.description.schema import Schema, either, is_family, merge
from codegen.importing.importer import Facts


@dataclass
class Operation:
    id: str
    method: str
    path: str
    releases: list[str]
    parameters: dict[str, Schema]
    """Placeholders included. Each also has `releases`."""
    returns: Schema
    permissions: dict[str, Any] | None
    allows_tokens: bool
    is_download: bool
    below: list[str] = field(default_factory=list)
    """The segments directly below the path."""

    # From the overlay.
    tags: list[str] = field(default_factory=list)
    risk: str = ""
    is_classified: bool = False
    escalations: list[dict[str, Any]] = field(default_factory=list)
    interruptions: list[dict[str, Any]] = field(default_factory=list)
    guarded: list[str] = field(default_factory=list)
    """The parameters of a write that raise its class whatever their value."""
    unjudged: list[str] = field(default_factory=list)
    reach: dict[str, Any] | None = None
    mentions: dict[str, Any] | None = None
    makes: list[dict[str, Any]] = field(default_factory=list)
    contacts_a_host: bool = False
    starts_task: bool = False
    is_index: bool = False
    no_tool_reason: str | None = None
    open_reason: str | None = None
    secret_fields: list[str] = field(default_factory=list)

    @property
    def placeholders(self) -> list[str]:
        return naming.placeholders(self.path)

    @property
    def keywords(self) -> dict[str, Schema]:
        in_path = self.placeholders
        return {name: schema for name, schema in self.parameters.items() if name not in in_path}

    @property
    def is_paged(self) -> bool:
        counts = (self.parameters.get(name, {}).get("type") for name in ("start", "limit"))
        is_list = self.method == "GET" and self.returns.get("type") == "array"
        return is_list and all(kind == "integer" for kind in counts)

    def wire_names(self) -> Iterator[str]:
        for name in self.parameters:
            yield name.replace("[n]", "0") if is_family(name) else name


def unite(releases: Mapping[str, Facts]) -> dict[str, Operation]:
    """Operations by id, in the order in which they first appeared."""
    accounts: dict[tuple[str, str], dict[str, tuple[str, dict[str, Any]]]] = {}
    for release, facts in releases.items():
        for key, account in facts.items():
            method, path = key.split(" ", 1)
            accounts.setdefault((method, naming.route(path)), {})[release] = (path, account)
    below: dict[str, set[str]] = {}
    for _method, route in accounts:
        parts = route.split("/")
        for depth in range(1, len(parts)):
            below.setdefault("/".join(parts[:depth]), set()).add(parts[depth])
    operations: dict[str, Operation] = {}
    for (method, route), by_release in accounts.items():
        operation = _operation(naming.operation_id(method, route, operations), method, by_release)
        operation.below = sorted(below.get(route, ()))
        operations[operation.id] = operation
    return operations


def _operation(
    operation_id: str, method: str, by_release: dict[str, tuple[str, dict[str, Any]]]
) -> Operation:
    paths, accounts = zip(*by_release.values(), strict=True)
    # A placeholder keeps its first name, which is also a tool's argument.
    first_names = naming.placeholders(paths[0])
    declared = {}
    for release, (path, account) in by_release.items():
        renames = dict(zip(naming.placeholders(path), first_names, strict=True))
        declared[release] = {name: {"type": "string"} for name in first_names} | {
            renames.get(name, name): schema for name, schema in account["parameters"].items()
        }
    parameters = {
        name: schema | {"releases": [each for each in declared if name in declared[each]]}
        for name, schema in either(declared.values()).items()
    }
    for name in first_names:
        parameters[name].pop("optional", None)
    return Operation(
        id=operation_id,
        method=method,
        path=paths[0],
        releases=list(by_release),
        parameters=parameters,
        returns=reduce(merge, (account["returns"] for account in accounts)),
        permissions=accounts[-1].get("permissions"),
        allows_tokens=accounts[-1]["allowtoken"],
        is_download=any(account.get("download_allowed") for account in accounts),
    )
