"""Evens out the nodes' memory with a few moves."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.core.errors import InvalidRequestError, UnexpectedReplyError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.batch import AsyncBatch
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import BulkResult, JobResult
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.guests.cluster_listing import list_cluster, why_hidden
from proxmox_sdk.workflows.guests.info import GuestInfo, sid_of
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.guests.selection import Selection
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.migrate.evening_out import Host, Movable, Move, even_out
from proxmox_sdk.workflows.jobs.migrate.ha_foresight import list_ha_rules
from proxmox_sdk.workflows.jobs.migrate.ha_placement import is_managed
from proxmox_sdk.workflows.jobs.migrate.migrate import migrate
from proxmox_sdk.workflows.jobs.migrate.node_memory import memory_needed
from proxmox_sdk.workflows.jobs.migrate.residents import running_on
from proxmox_sdk.workflows.jobs.parameters import Check, InPool, OnNode, WithTag
from proxmox_sdk.workflows.phrases import Deed, counted, gib, some

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


@cluster_job(
    section="Make and change",
    operations=["*_migrate_post"],
    replaces=[],
    privileges="VM.Migrate, VM.Audit and Sys.Audit",
    interrupts=True,
    synonyms="balance the cluster, spread the load, even out memory, DRS, one node is too full",
)
async def rebalance(
    draft: AsyncDraft,
    *,
    threshold: Annotated[float, Help("The gap between nodes to accept, in percent.")] = 10,
    containers: Annotated[bool, Help("Move containers too, which restarts them.")] = False,
    tag: WithTag = None,
    pool: InPool = None,
    node: OnNode = None,
    check: Check = True,
) -> AsyncCarryOut[BulkResult]:
    """Even out the nodes' memory by moving a few running VMs.

    A node's load is the memory that its running guests may use, as a share of its own.
    """
    if not 1 <= threshold <= 100:
        raise InvalidRequestError(f"threshold is in percent, from 1 to 100, not {threshold!r}")
    limits = None if (tag, pool, node) == (None,) * 3 else Selection(tag, pool, node, None)
    # In turn, since a move may need the room that the one before it makes.
    batch = AsyncBatch(1, check)
    draft.summary, draft.chooses_guests = Deed("rebalance", "rebalanced") + " the cluster", True
    with sharing_reads(draft.api) as draft.api:
        await AsyncBalancing(draft).fill(batch, limits, threshold, containers)
    return batch.join(draft)


class AsyncBalancing:
    def __init__(self, draft: AsyncDraft) -> None:
        self._draft, self._api = draft, draft.api
        self._guests: dict[int, GuestInfo] = {}
        self._replicas: dict[int | None, set[str | None]] = {}
        self._plans: dict[tuple[int, str], AsyncPlan[JobResult]] = {}
        self._stuck: set[int] = set()

    async def fill(
        self, batch: AsyncBatch, limits: Selection | None, threshold: float, containers: bool
    ) -> None:
        draft, api = self._draft, self._api
        if why := await why_hidden(api):
            draft.give_up("privilege", f"this user or token may not see every guest: {why}")
        listing = await list_cluster(api)
        chosen = limits.among(listing.guests, listing.pools).guests if limits else listing.guests
        names = [
            name
            for name, row in sorted(listing.nodes.items())
            if row.status == "online" and row.hastate != "maintenance"
        ]
        hosts = dict(zip(names, await map_bounded(self._weigh, names, READS_AT_ONCE), strict=True))
        if _gap(hosts) <= threshold:
            draft.nothing_to_do(f"the cluster is balanced: {_loads(hosts)}")
            return
        movable = await self._movable(chosen, containers)
        for job in await api.cluster.replication.get():
            self._replicas.setdefault(job.guest, set()).add(job.target)
        # Only the guests that are chosen are looked at, and the choice is repeated if one is bound.
        while True:
            moves = even_out(hosts, movable, threshold / 100, self._may_go)
            new = [move for move in moves if (move.vmid, move.target) not in self._plans]
            if not new:
                break
            await map_bounded(self._look_at, new, READS_AT_ONCE)
        batch.parts = [self._plans[move.vmid, move.target] for move in moves]
        after = dict(hosts)
        for move in moves:
            for name, change in ((move.source, -move.size), (move.target, move.size)):
                after[name] = replace(after[name], promised=after[name].promised + change)
        if moves:
            draft.summary += (
                f" by moving {counted(len(moves))}, from a gap of {_gap(hosts):.0f}% in memory "
                f"to {_gap(after):.0f}%"
            )
        else:
            draft.nothing_to_do(f"no move would even out the cluster: {_loads(hosts)}")
        if _gap(after) > threshold:
            self._explain(containers)

    async def _weigh(self, node: str) -> Host:
        """By the node's own word, since the listing lags behind a move."""
        total, used = await _memory(self._api, node)
        running = await running_on(self._api, node)
        self._guests |= {guest.vmid: guest for guest in running}
        own = max(used - sum(guest.mem or 0 for guest in running), 0)
        return Host(total, sum(map(memory_needed, running)), own)

    async def _movable(self, chosen: list[GuestInfo], containers: bool) -> list[Movable]:
        managed = {sid_of(guest) for guest in chosen if is_managed(guest)}
        left_to_ha = await self._left_to_ha(managed) if managed else set()
        return [
            Movable(guest.vmid, memory_needed(guest), guest.node)
            for listed in chosen
            if (guest := self._guests.get(listed.vmid))
            and (containers or guest.kind == "vm")
            and not (guest.lock or sid_of(guest) in left_to_ha)
        ]

    async def _left_to_ha(self, managed: set[str]) -> set[str]:
        """Those that HA balances itself, or keeps with or away from other guests."""
        try:
            scheduling = (await self._api.cluster.options.get()).crs
            rules = await list_ha_rules(self._api)
            await self._api.cluster.ha.resources.get()
        except UNREADABLE:
            self._draft.warnings.append("HA's guests stay: reading its rules needs Sys.Audit on /")
            return managed
        if scheduling and scheduling.ha_auto_rebalance:
            return managed
        ties = [rule for rule in rules if rule.type == "resource-affinity" and not rule.disable]
        return {sid for rule in ties for sid in words(rule.resources)}

    def _may_go(self, vmid: int, node: str) -> bool:
        if vmid in self._stuck or node not in self._replicas.get(vmid, (node,)):
            return False
        plan = self._plans.get((vmid, node))
        return plan is None or not plan.blockers

    async def _look_at(self, move: Move) -> None:
        tracker = AsyncTracker(self._api, self._guests[move.vmid], offline=frozenset())
        draft = await self._drafted(tracker, move)
        # No answer is no reason to think that the guest cannot move.
        for blocker in (each for each in draft.blockers if each.kind == "node"):
            self._draft.give_up("node", blocker.message)
        self._plans[move.vmid, move.target] = AsyncPlan(draft, partial(self._again, tracker, move))
        # What does not name the target is about the guest itself.
        if any(move.target not in each.message for each in draft.blockers):
            self._stuck.add(move.vmid)

    async def _drafted(self, tracker: AsyncTracker, move: Move) -> AsyncDraft:
        # The listing, by which a migration checks the room, knows nothing of the earlier moves.
        draft = (await migrate.plan(tracker, move.target, overcommit=True))._draft
        draft.warnings = [each for each in draft.warnings if " of memory, and " not in each]
        if not (draft.blockers or (draft.guest and draft.guest.status == "running")):
            draft.block("state", f"{draft.guest} is not running")
        return draft

    async def _again(self, tracker: AsyncTracker, move: Move) -> AsyncDraft:
        draft = await self._drafted(tracker, move)
        total, used = await _memory(self._api, move.target)
        if draft.steps and move.size > total - used:
            draft.block("capacity", f"{move.target} now has only {gib(total - used)} free")
        return draft

    def _explain(self, containers: bool) -> None:
        warnings = self._draft.warnings
        if blockers := [each for plan in self._plans.values() for each in plan.blockers[:1]]:
            warnings.append(f"some moves are ruled out: {some(list(dict.fromkeys(blockers)))}")
        if not containers and any(guest.kind == "container" for guest in self._guests.values()):
            warnings.append(f"containers stay, as a move restarts them, or {giving('containers')}")


async def _memory(api: AsyncApi, node: str) -> tuple[int, int]:
    memory = (await api.nodes(node).status.get()).memory
    if not (memory and memory.total):
        raise UnexpectedReplyError(f"{node} does not say how much memory it has")
    return memory.total, memory.used or 0


def _shares(hosts: dict[str, Host]) -> list[tuple[float, str]]:
    return sorted((100 * host.promised / host.total, name) for name, host in hosts.items())


def _gap(hosts: dict[str, Host]) -> float:
    shares = _shares(hosts)
    return shares[-1][0] - shares[0][0] if shares else 0


def _loads(hosts: dict[str, Host]) -> str:
    shares = _shares(hosts)
    ends = dict.fromkeys(f"{share:.0f}% of {name}" for share, name in (*shares[-1:], *shares[:1]))
    return f"guests may use {' and '.join(ends) or 'no node'}"
