"""Turns what a call reaches into guests, by reading the cluster."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import quote

from proxmox_sdk.catalog import Operation
from proxmox_sdk.catalog.operation import PLACEHOLDER
from proxmox_sdk.core.errors import NotFoundError, ProxmoxError, UnsupportedOperationError
from proxmox_sdk.safety.protection.census import AsyncCensus
from proxmox_sdk.safety.protection.short_memory import Memory, Volumes
from proxmox_sdk.safety.protection.standing import Standing, why_off_limits
from proxmox_sdk.safety.rules.policy import Policy
from proxmox_sdk.workflows.guests.cluster_listing import why_hidden
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.raw_calls.reach import (
    Arguments,
    Reach,
    Sweep,
    guest_id,
    owners,
    reach_of,
)


class AsyncReached:
    def __init__(self, census: AsyncCensus, policy: Policy, memory: Memory) -> None:
        self._census, self._policy, self._memory = census, policy, memory

    async def reach(self, operation: Operation | None, arguments: Arguments) -> Reach:
        """With the guests that its sweeps, its HA group and the stored object come to."""
        reach = reach_of(arguments)
        if operation and "stored" in arguments.facts:
            reach = await self._with_stored(operation, arguments)
        if reach.anything:
            return reach
        for group in arguments.values("group"):
            resources = await self._census.rows("/cluster/ha/resources")
            reach.guests |= _ids(row["sid"] for row in resources if row.get("group") == group)
        for sweep in reach.sweeps:
            reach.guests |= await self._swept(sweep)
        if arguments.facts.keys() & {"moves", "places"}:
            reach.guests |= await self._companions(reach.guests, "places" in arguments.facts)
        for storage in reach.storages:
            reach.guests |= await self._on_storage(storage)
        return reach

    async def users(self, reach: Reach, owned_by: set[int], node: str | None) -> list[Standing]:
        """Guests that are off limits, and use these volumes or those of these guests.

        With a `node`, only its own disks are at stake.
        """
        if not (reach.volumes or reach.storages or owned_by):
            return []
        known = await self._off_limits_volumes()
        users = [
            *(each for it in reach.volumes for each in known.by_volume.get(_plain(it), ())),
            *(each for it in reach.storages for each in known.by_storage.get(it, ())),
            *(each for it in owned_by for each in known.by_owner.get(it, ())),
        ]
        is_backup = all(":backup/" in each for each in reach.volumes)
        if not users and (owned_by or reach.storages or not is_backup):
            for guest in (each for each in known.unread if node in (None, each.node)):
                raise ProxmoxError(
                    f"a guest on {guest.node} that it must not reach may use the same volumes, "
                    "and that guest's config could not be read"
                )
        return [each for each in users if node in (None, each.node)]

    async def _with_stored(self, operation: Operation, arguments: Arguments) -> Reach:
        path = PLACEHOLDER.sub(lambda name: quote(arguments.text[name[1]]), operation.path)
        stored = await self._census.get(path)
        if not isinstance(stored, dict):
            raise ProxmoxError(f"{path} could not be read")
        facts = {"guests": ["resources"], **arguments.facts, "host": ()}
        unset = words(arguments.text.get("delete"))
        kept = {key: value for key, value in stored.items() if key not in unset}
        # A backup job that is given one way to choose its guests drops the others.
        before, after = (reach_of(Arguments(facts, it)) for it in (stored, kept | arguments.text))
        after.guests |= before.guests
        after.sweeps += before.sweeps
        after.anything = after.anything or before.anything or reach_of(arguments).anything
        return after

    async def _swept(self, sweep: Sweep) -> set[int]:
        census = self._census
        if why := await why_hidden(census.api, must_know=True):
            raise ProxmoxError(f"this user or token may not see every guest: {why}")
        listed = await census.listing()
        ids = {vmid for vmid, guest in listed.items() if sweep.node in (None, guest.node)}
        if sweep.pool:
            top, is_tree = sweep.pool.removesuffix("/*"), sweep.pool.endswith("/*")
            below = await census.pool_names() if is_tree else []
            pools = [top, *(name for name in below if name.startswith(f"{top}/"))]
            ids &= {vmid for pool in pools for vmid in await census.members(pool)}
        return ids - sweep.spared

    async def _companions(self, ids: set[int], is_rule: bool) -> set[int]:
        """HA moves the guests that a rule keeps together as one."""
        rules = []
        try:
            with suppress(NotFoundError, UnsupportedOperationError):  # Before PVE 9.
                rules = await self._census.rows("/cluster/ha/rules")
        except ProxmoxError:
            if is_rule or await self._is_any_managed(ids):
                raise
        groups = [
            _ids(words(rule.get("resources")))
            for rule in rules
            if rule.get("affinity") == "positive" and str(rule.get("disable", 0)) == "0"
            if rule.get("type") != "node-affinity"
        ]
        found = set(ids)
        while more := {vmid for group in groups if group & found for vmid in group} - found:
            found |= more
        return found

    async def _is_any_managed(self, ids: set[int]) -> bool:
        for vmid in ids:
            guest = await self._census.guest(vmid)
            if guest.exists:
                path = f"/nodes/{guest.node}/{guest.family}/{vmid}/status/current"
                if str((await self._census.get(path)).get("ha", {}).get("managed")) != "0":
                    return True
        return False

    async def _on_storage(self, storage: str) -> set[int]:
        """Any guest's backups may be on one that takes backups. Disks are found by `users`."""
        everyone = await self._swept(Sweep())
        rows = [row for row in await self._census.rows("/storage") if row["storage"] == storage]
        return everyone if any("backup" in str(row.get("content")) for row in rows) else set()

    async def _off_limits_volumes(self) -> Volumes:
        if known := self._memory.volumes:
            return known
        census, policy, known = self._census, self._policy, Volumes()
        listed = (await census.everyone()).values()
        for guest in await census.guests(it.vmid for it in listed if why_off_limits(policy, it)):
            if not (guest.exists and why_off_limits(policy, guest)):
                continue
            known.unread += [guest] if guest.volumes is None else []
            for volume in guest.volumes or ():
                storage, _, name = volume.partition(":")
                known.by_storage.setdefault(storage, []).append(guest)
                # A linked clone's name holds that of its base.
                for part in {name, *name.split("/")} if owners(volume) else {name}:
                    known.by_volume.setdefault(_plain(f"{storage}:{part}"), []).append(guest)
                for owner in owners(volume):
                    known.by_owner.setdefault(owner, []).append(guest)
        self._memory.keep_volumes(known)
        return known


def _plain(volume: str) -> str:
    """One spelling of a volume, without the folders that a guest's disk is in."""
    storage, _, name = volume.partition(":")
    return f"{storage}:{name.rpartition('/')[2]}" if owners(volume) else volume


def _ids(texts: Iterable[str]) -> set[int]:
    return {vmid for text in texts if (vmid := guest_id(text))}
