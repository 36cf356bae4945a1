"""Takes a request through the same gates as Proxmox VE, in the same order."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import httpx

from proxmox_sdk import catalog
from proxmox_sdk.testing import handlers
from proxmox_sdk.testing.refusals import HttpRefusal, NotModelled, Refusal, invalid
from proxmox_sdk.testing.server import auth, http
from proxmox_sdk.testing.server.call import Call
from proxmox_sdk.testing.server.canned import CannedAnswer
from proxmox_sdk.testing.server.upload import UploadedFile
from proxmox_sdk.testing.server.validation import validate
from proxmox_sdk.testing.state.world import World

_REQUESTS_KEPT = 10_000
# These write nothing to the cluster's file system, so they work without quorum.
_NEEDS_NO_QUORUM = (
    r"_(agent|status_(stop|shutdown|reset))_|proxy|^access_ticket|^node_(tasks|stor|status)"
)


@dataclass(frozen=True)
class RecordedRequest:
    """A request that reached the demo cluster.

    Attributes:
        path: Below `/api2/json`, decoded.
        operation: Its id in the catalogue, or `None` if it has none.
        params: Those of query and body, as sent: text, or a list for a repeated name.
            Left out of `repr`, since they may hold secrets.
        status: The HTTP status that it was answered with.
    """

    method: str
    path: str
    operation: str | None
    params: dict[str, Any] = field(repr=False)
    status: int


@dataclass(frozen=True)
class Trap:
    """What a test has in store for the next request, or the next for one operation."""

    operation: str | None
    before: Callable[[], object] | None = None
    refusal: Refusal | None = None
    carried_out: bool = False


class Server:
    def __init__(self, world: World) -> None:
        self.world = world
        self.requests: list[RecordedRequest] = []
        self.traps: list[Trap] = []
        self.canned: list[CannedAnswer] = []

    def take_trap(self, request: http.Incoming) -> Trap:
        match = catalog.match(request.method, request.raw_path) if self.traps else None
        id = match.operation.id if match else None
        trap = next((each for each in self.traps if each.operation in (None, id)), Trap(None))
        self.traps = [each for each in self.traps if each is not trap]
        return trap

    def answer(self, request: http.Incoming, trap: Trap) -> httpx.Response:
        match = catalog.match(request.method, request.raw_path)
        id = match.operation.id if match else None
        entry = self.world.entry_node
        if entry is None:
            raise httpx.ConnectError("every node of the demo cluster is down")
        params: dict[str, Any] = {}
        try:
            params, upload = request.read()
            if trap.refusal and not trap.carried_out:
                raise trap.refusal
            result = self._carry_out(request, match, params, upload, entry.name)
            response = http.success(result, request)
        except Refusal as refusal:
            response = http.failure(refusal)
        if trap.refusal:
            response = http.failure(trap.refusal)
        record = RecordedRequest(request.method, request.path, id, params, response.status_code)
        self.requests.append(record)
        del self.requests[:-_REQUESTS_KEPT]
        return response

    def _carry_out(
        self,
        request: http.Incoming,
        match: catalog.Match | None,
        params: dict[str, Any],
        upload: UploadedFile | None,
        entry: str,
    ) -> object:
        is_open = bool(match and (match.operation.permissions or {}).get("user") == "world")
        account = auth.identify(self.world, request.method, request.headers, is_open=is_open)
        if match is None:
            raise Refusal(f"Method '{request.method} {request.path}' not implemented", 501)
        operation, in_path = match.operation, match.path_values
        for name in in_path.keys() & params.keys():
            if str(params[name]) != in_path[name]:
                conflict = "duplicate parameter (already defined in URI) with conflicting values!"
                raise invalid({name: conflict})
        node = in_path.get("node", entry) if operation.path.startswith("/nodes/") else entry
        node = entry if node == "localhost" else node
        call = Call(self.world, account, operation, {**params, **in_path}, node, upload)
        auth.authorize(call, request.path)
        self._reach(node)
        call = replace(call, params=validate(operation, call.params))
        canned = next((each for each in reversed(self.canned) if each.fits(match)), None)
        answer = canned.give if canned else _modelled(operation, call.params.keys() - in_path)
        writes = operation.method != "GET" and not re.search(_NEEDS_NO_QUORUM, operation.id)
        if writes and not self.world.quorate:
            raise Refusal("cluster not ready - no quorum?")
        return answer(call)

    def _reach(self, node: str) -> None:
        if node not in self.world.nodes:
            raise Refusal(
                f"hostname lookup '{node}' failed - failed to get address info for: {node}: "
                "Name or service not known"
            )
        if not self.world.nodes[node].online:
            raise HttpRefusal("No route to host", 595)


def _modelled(operation: catalog.Operation, given: Iterable[str]) -> Callable[[Call], object]:
    what, route = f"{operation.method} {operation.path}", handlers.ROUTES.get(operation.id)
    if route is None:
        raise NotModelled(what, operation.id)
    if names := route.unmodelled(sorted(given)):
        raise NotModelled(f"the parameter '{names[0]}' of {what}", operation.id)
    return route.answer
