"""Lets the plans of many guests share what they read about the cluster."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import TYPE_CHECKING, Any

from proxmox_sdk.api._async import AsyncApi
from proxmox_sdk.core.call import Call, Reply
from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.process.async_primitives import Semaphore

if TYPE_CHECKING:
    from proxmox_sdk.core.transport.interception import AsyncInterceptor, AsyncSend

_NODE = re.compile(r"/nodes/[^/]+/")
_OF_ONE_GUEST = re.compile(r"/nodes/[^/]+/(qemu|lxc)/|/cluster/ha/resources/")
_NO_ROUTE_TO_NODE = 595


@contextmanager
def sharing_reads(api: AsyncApi) -> Iterator[AsyncApi]:
    """An API that, within the block, reads each thing once and tries a silent node once."""
    reads = _AsyncSharedReads(api._session.settings.intercept)
    try:
        yield AsyncApi(api._session.with_options(intercept=reads))
    finally:
        reads.end()


def memo_of(api: AsyncApi) -> dict[object, Any]:
    """Where the plans made with one such API keep what they work out, also while they run."""
    reads = api._session.settings.intercept
    return reads.memo if isinstance(reads, _AsyncSharedReads) else {}


class _AsyncSharedReads:
    def __init__(self, intercept: AsyncInterceptor | None) -> None:
        self.memo: dict[object, Any] = {}
        self._intercept = intercept
        self._sharing = True
        self._locks: dict[object, Semaphore] = {}
        self._answers: dict[object, Reply | ProxmoxError] = {}
        self._silent: dict[str, ProxmoxError] = {}

    def end(self) -> None:
        self._sharing = False
        self._answers.clear()

    async def __call__(self, call: Call, send: AsyncSend, /) -> Reply:
        if not self._sharing or call.method != "GET":
            return await self._send(call, send)
        if _OF_ONE_GUEST.match(call.path) or "vmid" in call.params:
            return await self._read(call, send)
        key = (call.path, *sorted(call.params.items()))
        async with self._locks.setdefault(key, Semaphore(1)):
            if key not in self._answers:
                try:
                    self._answers[key] = await self._read(call, send)
                except ProxmoxError as error:
                    self._answers[key] = error
        answer = self._answers[key]
        if isinstance(answer, ProxmoxError):
            raise copy(answer)
        return answer

    async def _read(self, call: Call, send: AsyncSend) -> Reply:
        node = _NODE.match(call.path)
        if node and node[0] in self._silent:
            raise copy(self._silent[node[0]])
        try:
            return await self._send(call, send)
        except ProxmoxError as error:
            if node and error.status == _NO_ROUTE_TO_NODE:
                self._silent[node[0]] = error
            raise

    async def _send(self, call: Call, send: AsyncSend) -> Reply:
        return await (self._intercept(call, send) if self._intercept else send(call))
