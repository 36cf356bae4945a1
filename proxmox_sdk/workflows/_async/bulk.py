"""Plans that do one job to many guests, a few at a time."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, Unpack

from proxmox_sdk.core.async_primitives import map_bounded
from proxmox_sdk.core.errors import (
    InvalidRequestError,
    NotFoundError,
    OutcomeUnknownError,
    ProxmoxError,
    TaskTimeoutError,
)
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows._async.backup import BackupMode
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.guest import AsyncGuestPlanner
from proxmox_sdk.workflows._async.lookup import READS_AT_ONCE, list_named_guests
from proxmox_sdk.workflows._async.placement import free_memory, online_node
from proxmox_sdk.workflows._async.plan import AsyncPlan, drafted, for_result
from proxmox_sdk.workflows._async.tracker import AsyncTracker
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.matching import NO_GUESTS_HINT, filtered, one_guest
from proxmox_sdk.workflows.power_rules import VERBS, PowerAction, power_action
from proxmox_sdk.workflows.results import BulkResult, GuestOutcome, JobResult, RunOptions

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


class BulkOptions(RunOptions, total=False):
    """Which guests a bulk job takes (those that match all that is given), and how many at once."""

    tag: str | None
    pool: str | None
    node: str | None
    guests: Sequence[str | int] | None
    concurrency: int


class AsyncPartPlanning(Protocol):
    async def __call__(self, planner: AsyncGuestPlanner, /) -> AsyncPlan[JobResult]: ...


class AsyncBulkPlans:
    _api: AsyncApi

    async def power_guests(
        self, action: PowerAction, **options: Unpack[BulkOptions]
    ) -> AsyncPlan[BulkResult]:
        """Start, shut down or otherwise power the guests of a `tag`, `pool`, `node` or list."""
        action = power_action(action)
        return await self._bulk(VERBS[action], lambda plan: plan.power(action), options)

    async def snapshot_guests(
        self,
        name: str,
        *,
        description: str | None = None,
        memory: bool = False,
        **options: Unpack[BulkOptions],
    ) -> AsyncPlan[BulkResult]:
        """Take a snapshot of each guest of a `tag`, `pool`, `node` or list."""
        return await self._bulk(
            f"take snapshot {inputs.snapshot_name(name)} of",
            lambda plan: plan.snapshot(name, description=description, memory=memory),
            options,
        )

    async def backup_guests(
        self,
        *,
        storage: str | None = None,
        mode: BackupMode = "snapshot",
        notes: str | None = None,
        prune: bool = False,
        **options: Unpack[BulkOptions],
    ) -> AsyncPlan[BulkResult]:
        """Back up each guest of a `tag`, `pool`, `node` or list."""
        return await self._bulk(
            "back up and prune the backups of" if prune else "back up",
            lambda plan: plan.backup(storage=storage, mode=mode, notes=notes, prune=prune),
            options,
        )

    async def drain(
        self,
        node: str,
        *,
        target: str | None = None,
        concurrency: int = 2,
        **run: Unpack[RunOptions],
    ) -> AsyncPlan[BulkResult]:
        """Migrate every guest off a node, to `target` or each to the roomiest node that takes it."""
        api = self._api
        guests: list[GuestInfo] = []
        parts: list[AsyncPlan[JobResult]] = []

        async def fill(draft: AsyncDraft) -> None:
            source = await online_node(draft, node)
            free = await free_memory(api) if target is None else {await online_node(draft, target): 0}
            free.pop(source, None)
            if not free:
                draft.give_up("node", f"there is no other node to take the guests of {source}")
            everyone = await list_named_guests(api)
            if not everyone:
                draft.give_up("missing", NO_GUESTS_HINT)
            guests.extend(filtered(everyone, node=source))
            movable = [guest for guest in guests if not guest.template]
            draft.summary = f"migrate {_count(movable)} off {source}"
            # The largest go first, while there is the most choice.
            for guest in sorted(movable, key=lambda guest: -(guest.maxmem or 0)):
                parts.append(await _part(api, guest, lambda plan: _rehome(plan, free)))

        draft = await drafted(AsyncDraft(api, f"drain {node}"), fill)
        return _joined(draft, guests, parts, concurrency, run)

    async def _bulk(
        self, verb: str, planning: AsyncPartPlanning, options: BulkOptions
    ) -> AsyncPlan[BulkResult]:
        listed = options.pop("guests", None)
        tag, pool, node = (options.pop("tag", None), options.pop("pool", None), options.pop("node", None))
        concurrency = options.pop("concurrency", 4)
        given = {"tag": tag, "pool": pool, "node": node}
        given = {key: text for key, text in given.items() if text is not None}
        blank = any(not (text or "").strip() for text in given.values())
        if blank or not (listed if listed is not None else given):
            raise InvalidRequestError("name the guests by a tag, pool, node or list that is not empty")
        guests = everyone = await list_named_guests(self._api)
        if listed is not None:
            names = [listed] if isinstance(listed, str | int) else listed
            guests = list(dict.fromkeys(one_guest(everyone, each) for each in names))
        guests = filtered(guests, tag=tag, pool=pool, node=node)
        selector = " and ".join(f"{key} {text}" for key, text in given.items())
        if not guests:
            hint = " Seeing a guest's pool needs Pool.Audit." if pool else ""
            raise NotFoundError(f"no guest has {selector}.{hint if everyone else ' ' + NO_GUESTS_HINT}")
        wanted = [guest for guest in guests if not guest.template]
        parts = await map_bounded(
            lambda guest: _part(self._api, guest, planning), wanted, READS_AT_ONCE
        )
        summary = f"{verb} {_count(wanted)}" + (f" with {selector}" if selector else "")
        return _joined(AsyncDraft(self._api, summary), guests, parts, concurrency, options)


def _count(guests: Sequence[GuestInfo]) -> str:
    return f"{len(guests)} guest{'' if len(guests) == 1 else 's'}"


async def _part(api: AsyncApi, guest: GuestInfo, planning: AsyncPartPlanning) -> AsyncPlan[JobResult]:
    try:
        return await planning(AsyncGuestPlanner(AsyncTracker(api, guest)))
    except ProxmoxError as error:
        # What was wrong with the job's own arguments is wrong for every guest.
        if isinstance(error, InvalidRequestError) and error.status is None:
            raise
        draft = AsyncDraft(api, f"read {guest} on {guest.node}", guest)
        draft.block("missing" if isinstance(error, NotFoundError) else "state", str(error))
        return AsyncPlan(draft, for_result, {})


async def _rehome(planner: AsyncGuestPlanner, free: dict[str, int]) -> AsyncPlan[JobResult]:
    refused = []
    for node in sorted(free, key=lambda node: -free[node]):
        plan = await planner.migrate(node)
        if not plan.blockers:
            if plan.guest and plan.guest.status != "stopped":
                free[node] -= plan.guest.maxmem or 0
            return plan
        refused.append(plan)
    return refused[0]


def _joined(
    draft: AsyncDraft,
    guests: Sequence[GuestInfo],
    parts: Sequence[AsyncPlan[JobResult]],
    concurrency: int,
    run: RunOptions,
) -> AsyncPlan[BulkResult]:
    if concurrency < 1:
        raise InvalidRequestError(f"concurrency is at least 1, not {concurrency}")
    skipped = [
        GuestOutcome(guest, "skipped", f"{guest} is a template, and is left as it is")
        for guest in guests
        if guest.template
    ]
    draft.warnings += [each.summary for each in skipped]
    for part in parts:
        draft.steps += () if part.blockers else part.steps
        draft.warnings += [f"cannot {part.summary}: {each}" for each in part.blockers] or part.warnings

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> BulkResult:
        timeout = options.get("timeout")
        deadline = None if timeout is None else time.monotonic() + timeout
        done = await map_bounded(lambda part: _outcome(part, options, deadline), parts, concurrency)
        outcomes = sorted([*done, *skipped], key=lambda each: each.guest.vmid)
        counts = Counter(each.outcome for each in outcomes)
        tally = ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items()))
        ok = not (counts["failed"] or counts["unknown"])
        return BulkResult(f"{draft.summary}: {tally or 'nothing to do'}", ok, tuple(outcomes))

    return AsyncPlan(draft, carry_out, run, parts=parts)


async def _outcome(
    part: AsyncPlan[JobResult], options: RunOptions, deadline: float | None
) -> GuestOutcome:
    guest = part.guest
    assert guest is not None
    left = None if deadline is None else deadline - time.monotonic()
    if left is not None and left <= 0 and part.steps:
        return GuestOutcome(guest, "failed", f"the time ran out before the turn to {part.summary}")
    try:
        result = await part.run(timeout=left, on_progress=options.get("on_progress"))
    except ProxmoxError as error:
        failed = GuestOutcome(guest, "failed", str(error), error=error)
        may_yet_happen = isinstance(error, OutcomeUnknownError | TaskTimeoutError)
        return replace(failed, outcome="unknown") if may_yet_happen else failed
    return GuestOutcome(
        result.guest or guest, "changed" if result.changed else "unchanged", result.summary, result
    )
