"""Reads how guests stand, past the gate, for one judgement."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from proxmox_sdk.core.call import Call
from proxmox_sdk.core.errors import NotFoundError, ProxmoxError, UnexpectedReplyError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.safety.protection.short_memory import Memory
from proxmox_sdk.safety.protection.standing import Standing
from proxmox_sdk.safety.rules.guest_limits import Selector
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.guests.meaning.slots import is_slot
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.new_guests.free_ids import is_collision
from proxmox_sdk.workflows.preflight.privileges import Privileges
from proxmox_sdk.workflows.raw_calls.reach import volumes_named_in

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

_NO_POOL_AUDIT = "reading who is in a pool needs Pool.Audit on it and on its sub-pools"


class AsyncCensus:
    """Reads each thing once. Only long lists outlast it, in `memory`."""

    def __init__(self, api: AsyncApi, selectors: Sequence[Selector], memory: Memory) -> None:
        self.api = api
        self._pools = [each for each in selectors if each.kind == "pool"]
        self.kinds = {each.kind for each in selectors}
        self._memory = memory
        self._read: dict[str, Any] = {}
        self._fresh: dict[int, Standing] = {}

    async def get(self, path: str, /, **params: str) -> Any:
        return (await self.api._session.send(Call("GET", quote(path), params))).data

    async def rows(self, path: str, **params: str) -> list[dict[str, Any]]:
        rows = await self.get(path, **params)
        if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
            raise UnexpectedReplyError(f"the reply of {path} is not a list")
        return rows

    async def listing(self) -> dict[int, Standing]:
        """The cluster has ids, nodes, tags and pools as they are. Names lag, and are left out."""
        listed: dict[int, Standing] | None = self._recalled("listing")
        if listed is None:
            rows = await self.rows("/cluster/resources", type="vm")
            listed = {
                int(row["vmid"]): Standing(
                    int(row["vmid"]),
                    row.get("type"),
                    row.get("node"),
                    tags=tuple(words(str(row.get("tags") or ""))),
                    pool=row.get("pool") or None,
                )
                for row in rows
                if "vmid" in row
            }
            self._keep("listing", listed)
        return listed

    async def everyone(self) -> dict[int, Standing]:
        """The listing, with the names that the nodes give now if a selector needs them."""
        listed = await self.listing()
        if "name" not in self.kinds:
            return listed
        named: dict[int, Standing] | None = self._recalled("named")
        if named is None:
            named = dict(listed)
            for node, family in {(each.node, each.family) for each in listed.values()}:
                try:
                    rows = await self.rows(f"/nodes/{node}/{family}")
                except ProxmoxError:
                    continue  # Their names stay unknown.
                for row in rows:
                    if guest := listed.get(int(row["vmid"])):
                        named[guest.vmid] = replace(guest, name=str(row.get("name", "")))
            self._keep("named", named)
        return named

    async def guest(self, vmid: int, place: tuple[str, str] | None = None) -> Standing:
        """By its config and the pools' members. `place` is the node and family that a path says."""
        if vmid not in self._fresh:
            self._fresh[vmid] = await self._with_pool(await self._located(vmid, place))
        return self._fresh[vmid]

    async def guests(self, ids: Iterable[int]) -> list[Standing]:
        await self.listing()
        await self._members()
        return await map_bounded(self.guest, sorted(ids), READS_AT_ONCE)

    async def members(self, pool: str) -> set[int]:
        try:
            found = await self.rows("/pools", poolid=pool)
        except NotFoundError:
            return set()
        members = (member for row in found for member in row["members"])
        return {int(member["vmid"]) for member in members if "vmid" in member}

    async def pool_names(self) -> list[str]:
        return [str(row["poolid"]) for row in await self.rows("/pools")]

    async def is_free(self, vmid: int) -> bool:
        try:
            await self.get("/cluster/nextid", vmid=str(vmid))
        except ProxmoxError as error:
            if is_collision(error, vmid):
                return False
            raise
        return True

    async def _located(self, vmid: int, place: tuple[str, str] | None) -> Standing:
        # A path proves nothing: the firewall's calls take any node, and either family.
        if place:
            guest = await self._configured(Standing(vmid, place[1], place[0]))
            if guest.volumes is not None:
                return guest
        if listed := (await self.listing()).get(vmid):
            return await self._configured(replace(listed, tags=None))
        if await self.is_free(vmid):
            return Standing.absent(vmid)
        return Standing(vmid, gap="this user or token cannot see it, which needs VM.Audit")

    async def _configured(self, guest: Standing) -> Standing:
        path = f"/nodes/{guest.node}/{guest.family}/{guest.vmid}/config"
        try:
            config = await self.get(path)
        except ProxmoxError as error:
            return replace(guest, gap=f"its config could not be read ({error.message})")
        if not isinstance(config, dict):
            return replace(guest, gap="its config could not be read")
        return with_config(guest, config)

    async def _with_pool(self, guest: Standing) -> Standing:
        if not (self._pools and guest.exists):
            return guest
        members, gap = await self._members()
        if guest.vmid in members or not gap:
            return replace(guest, pool=members.get(guest.vmid, ""))
        # A guest has one pool, so to see it in another is enough.
        listed = (await self.listing()).get(guest.vmid)
        return replace(guest, pool=listed.pool if listed else None, gap=guest.gap or gap)

    async def _members(self) -> tuple[dict[int, str], str]:
        """The pool of each guest in those that are selected, and why some may be missing."""
        if not self._pools:
            return {}, ""
        known: tuple[dict[int, str], str] | None = self._recalled("members")
        if known is None:
            members: dict[int, str] = {}
            try:
                names = await self.pool_names()
                for name in names:
                    if any(each.matches(name) for each in self._pools):
                        members |= dict.fromkeys(await self.members(name), name)
                gap = "" if await self._sees_pools(names) else _NO_POOL_AUDIT
            except ProxmoxError as error:
                gap = f"the pools could not be read ({error.message})"
            self._keep("members", known := (members, gap), len(members))
        return known

    async def _sees_pools(self, names: list[str]) -> bool:
        """The list of pools silently lacks those that the user may not see."""
        # With a path, the reply does not grow with the cluster.
        for selector in self._pools:
            own = [name for name in names if name.lower() == selector.value]
            for path in [f"/pool/{name}" for name in own] or ["/pool"]:
                held = await self.get("/access/permissions", path=path)
                if not Privileges(held).holds_throughout("Pool.Audit", path):
                    return False
        return True

    def _recalled(self, key: str) -> Any:
        return self._read.get(key, self._memory.recall(key))

    def _keep(self, key: str, value: Any, rows: int | None = None) -> None:
        self._read[key] = value
        self._memory.keep_if_long(key, value, len(value) if rows is None else rows)


def with_config(guest: Standing, config: Mapping[str, Any]) -> Standing:
    settings = (str(text) for key, text in config.items() if is_slot(key) or key == "vmstate")
    return replace(
        guest,
        name=str(config.get("name", config.get("hostname", ""))),
        tags=tuple(words(str(config.get("tags", "")))),
        is_template=str(config.get("template")) == "1",
        volumes=tuple(volume for text in settings for _, volume in volumes_named_in(text)),
    )
