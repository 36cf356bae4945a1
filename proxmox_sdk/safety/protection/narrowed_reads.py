"""Answers a read as if the hidden guests did not exist, or refuses it."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NoReturn

from proxmox_sdk.core.errors import NotFoundError
from proxmox_sdk.safety.protection.census import AsyncCensus
from proxmox_sdk.safety.protection.standing import Standing, hiding, protecting
from proxmox_sdk.safety.protection.visible_data import View
from proxmox_sdk.safety.refusal_errors import ReadRefusedError
from proxmox_sdk.safety.rules.policy import Policy
from proxmox_sdk.workflows.raw_calls.reach import Arguments, guest_id, task_guests

if TYPE_CHECKING:
    from proxmox_sdk.catalog import Request
    from proxmox_sdk.core.call import Reply
    from proxmox_sdk.core.transport.interception import AsyncSend

_FILTERS = {"rows", "lists", "lines", "keys"}
_CONFIG_FOLDERS = {"qemu": "qemu-server", "lxc": "lxc"}
_PAGE, _LONGEST_PAGE = 50, 1_000_000


class AsyncNarrowedRead:
    """One read. `own` are the guests that this job has made, which it sees from the start."""

    def __init__(
        self, census: AsyncCensus, policy: Policy, own: Collection[int], request: Request
    ) -> None:
        self._census, self._policy, self._own, self._request = census, policy, own, request

    async def answer(self, send: AsyncSend) -> Reply:
        request, facts = self._request, self._request.operation.mentions
        if facts is None or "everything" in facts:
            self._refuse("can name any guest")
        if "nothing" in facts:
            return await send(request.call)
        await self._check_subject(Arguments(facts, request.arguments))
        if _FILTERS.isdisjoint(facts):
            return await send(request.call)
        if request.operation.id == "node_tasks_get":
            return await self._whole_page(send)
        reply = await send(request.call)
        # Read after the reply, so that it knows every guest in it.
        return _with_data(reply, (await self._view()).filtered(reply.data, facts))

    async def _check_subject(self, arguments: Arguments) -> None:
        for text in arguments.values("guests"):
            vmid = guest_id(text)
            if not (vmid and await self._shows(vmid)):
                self._not_found(self._missing_guest(text))
        for volume in map(arguments.volume, arguments.values("volumes")):
            if volume.startswith("/") or ".." in volume:
                self._refuse("names a path, which may be any guest's")
            if not (await self._view()).shows_volume(volume):
                self._not_found(f"volume '{volume}' does not exist")
        for upid in arguments.values("task"):
            if not (await self._view()).shows_task(upid):
                self._not_found("no such task")
            if "lines" in arguments.facts and task_guests(upid) is None:
                self._refuse("is the log of a task on many guests")
            if arguments.is_on("download"):
                self._refuse("is a file, in which no line can be left out")

    async def _shows(self, vmid: int) -> bool:
        census = self._census
        if vmid in self._own or not hiding(self._policy, Standing(vmid)):
            return True
        listed = (await census.listing()).get(vmid) or Standing.absent(vmid)
        if hiding(self._policy, listed) and listed.exists and "name" in census.kinds:
            listed = replace(listed, name=(await census.guest(vmid)).name)
        return not hiding(self._policy, listed)

    async def _view(self) -> View:
        everyone, credentials = (
            await self._census.everyone(),
            self._census.api._session.settings.credentials,
        )

        def shows(vmid: int) -> bool:
            guest = everyone.get(vmid) or Standing.absent(vmid)
            return vmid in self._own or not hiding(self._policy, guest)

        return View(shows, everyone, credentials.token_id or credentials.user)

    async def _whole_page(self, send: AsyncSend) -> Reply:
        """A short page would be taken for the last, so the pages are cut after filtering."""
        call, facts = self._request.call, self._request.operation.mentions or {}
        asked = [str(call.params.get(*each)) for each in (("start", 0), ("limit", _PAGE))]
        start, limit = (int(each) if each.isdecimal() else -1 for each in asked)
        if min(start, limit) < 0:
            self._refuse("has a start or limit that is no number")
        end = start + (limit or _LONGEST_PAGE)
        size = end
        while True:
            page = {**call.params, "start": "0", "limit": str(size)}
            reply = await send(replace(call, params=page))
            rows = (await self._view()).filtered(reply.data, facts)
            if len(rows) >= end or len(reply.data) < size:
                return _with_data(replace(reply, call=call), rows[start:end], total=len(rows))
            size *= 8

    def _missing_guest(self, text: str) -> str:
        request = self._request
        if folder := _CONFIG_FOLDERS.get(request.operation.id.partition("_")[0]):
            file = f"nodes/{request.path_values['node']}/{folder}/{text}.conf"
            return f"Configuration file '{file}' does not exist"
        return f"no such resource '{text}'"

    def _not_found(self, message: str) -> NoReturn:
        raise NotFoundError(message, status=500, request=str(self._request.call))

    def _refuse(self, why: str) -> NoReturn:
        raise ReadRefusedError(
            f"{self._request.operation.id} is refused: it {why}, and "
            f"{self._policy.hiding_setting} hides some."
        )


async def with_usable_id(census: AsyncCensus, policy: Policy, reply: Reply) -> Reply:
    """The next free id, as one that no selector by id protects or hides, if there is such."""
    offered = int(reply.data)
    by_id = [[it for it in each.selectors if it.kind == "vmid"] for each in policy.confinements]
    by_id = list(filter(None, by_id))

    def is_usable(vmid: int, ranges: Collection[Any]) -> bool:
        is_within = all(any(it.matches(str(vmid)) for it in each) for each in ranges)
        return is_within and not protecting(policy, Standing(vmid))

    if is_usable(offered, by_id):
        return reply
    taken = await census.listing()
    for ids in (selector.ids for each in by_id[:1] for selector in each):
        for vmid in ids:
            if vmid not in taken and is_usable(vmid, by_id) and await census.is_free(vmid):
                return _with_data(reply, str(vmid))
    ranges = [it.ids for each in policy.protections for it in each.selectors if it.kind == "vmid"]
    vmid = offered
    while True:
        if within := [ids for ids in ranges if vmid in ids]:
            vmid = within[0].stop
        elif vmid in taken:
            vmid += 1
        else:
            break
    return _with_data(reply, str(vmid))


def _with_data(reply: Reply, data: Any, **beside: int) -> Reply:
    body = reply.envelope() | {"data": data} | beside
    return replace(reply, content=json.dumps(body).encode())
