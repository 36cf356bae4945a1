"""Keeps a node free of running guests for the length of a `with` block."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.deadlines import deadline
from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.job_arguments import callback, fitted
from proxmox_sdk.workflows.engine.plan import AsyncPlan, run_job
from proxmox_sdk.workflows.engine.results import BulkResult, RunOptions
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.job_errors import CannotPlan, IncompleteJobError, blocked
from proxmox_sdk.workflows.jobs.nodes.comeback import AsyncComeback, wait_out
from proxmox_sdk.workflows.jobs.nodes.last_checks import last_obstacles
from proxmox_sdk.workflows.jobs.nodes.restart_step import warn_of_starts
from proxmox_sdk.workflows.jobs.nodes.round_trip import AsyncRoundTrip
from proxmox_sdk.workflows.jobs.nodes.survival import check_survival
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.placement import online_node

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

# Seconds in which a reboot that was the block's last act begins to show.
_TO_SHOW = 5.0


@asynccontextmanager
async def maintenance(
    api: AsyncApi,
    node: str,
    options: RunOptions,
    *,
    restarts: bool,
    target: str | None,
    overcommit: bool,
    concurrency: int,
) -> AsyncIterator[BulkResult]:
    node, target = fitted("node", node, "str", api), fitted("target", target, "str None", api)
    restarts = fitted("restarts", restarts, "bool None", api)
    overcommit = fitted("overcommit", overcommit, "bool None", api)
    concurrency = fitted("concurrency", concurrency, "int", api)
    callback("on_progress", options.get("on_progress"))
    visit = AsyncMaintenance(api, node, concurrency, options)
    with visit.telling_where_guests_are():
        with deadline(options.get("timeout")):
            emptied = await visit.begin(target, overcommit)
        yield emptied
        with deadline(options.get("timeout")):
            await visit.end(restarts)


class AsyncMaintenance:
    def __init__(self, api: AsyncApi, node: str, concurrency: int, options: RunOptions) -> None:
        self._api, self._node, self._concurrency = api, node, concurrency
        self._options, self._on_progress = options, options.get("on_progress")
        self._trip = AsyncRoundTrip(api, node, concurrency)
        self._comeback = AsyncComeback(api, node)
        self._sent_down: float | None = None

    @contextmanager
    def telling_where_guests_are(self) -> Iterator[None]:
        try:
            yield
        except BaseException as ending:
            if all(part.account.is_untouched for part in self._trip.moves):
                raise
            # The block's own exception keeps its type and its text.
            if isinstance(ending, ProxmoxError):
                advice = (ending.advice or "").replace("Nothing was changed.", "").strip()
                ending.advice = f"{advice}\n{self._trip.whereabouts()}".lstrip()
            else:
                ending.add_note(self._trip.whereabouts())
            raise

    async def begin(self, target: str | None, overcommit: bool) -> BulkResult:
        result = await run_job(lambda: self._plan_leaving(target, overcommit), self._options)
        await self._comeback.note()
        if found := await last_obstacles(self._api, self._node, (), self._on_progress):
            raise blocked(f"take {self._node} out of service", found)
        await self._comeback.note_boot()
        self._sent_down = self._api._session.sightings.sent_down.get(self._node)
        return result

    async def end(self, restarts: bool) -> None:
        node, comeback, lack = self._node, self._comeback, None
        if restarts or self._api._session.sightings.sent_down.get(node) != self._sent_down:
            step = f"wait for {node} to restart"
            lack = await wait_out(comeback.lacks_new_boot, self._on_progress, step)
        elif self._trip.moves:
            await async_primitives.sleep(_TO_SHOW)
        step = f"wait until {node} is in service"
        if lack := lack or await wait_out(comeback.lacks_readiness, self._on_progress, step):
            raise IncompleteJobError(
                f"{node} is not back in service: {lack}",
                done=[step for part in self._trip.moves for step in part.account.done],
            )
        await run_job(self._plan_return, self._options)

    async def _plan_leaving(self, target: str | None, overcommit: bool) -> AsyncPlan[BulkResult]:
        deed = Deed("empty", "emptied")
        draft = AsyncDraft(self._api, deed + f" {self._node}", job="drain", chooses_guests=True)
        with suppress(CannotPlan), sharing_reads(self._api) as draft.api:
            node = self._node = await online_node(draft, self._node)
            draft.summary = deed + f" {node}"
            trip = self._trip = AsyncRoundTrip(draft.api, node, self._concurrency)
            self._comeback = AsyncComeback(self._api, node)
            draft.blockers, draft.warnings = await check_survival(draft.api, node)
            await trip.plan_leaving(draft, target, overcommit)
            await warn_of_starts(draft, node, [it.guest.vmid for it in trip.moves if it.guest])
            general = tuple(draft.warnings)
            trip.away.join(draft)

            async def leave(_: AsyncDraft, options: RunOptions) -> BulkResult:
                result = await trip.leave(options)
                return replace(result, warnings=(*general, *result.warnings))

            draft.carry_out = leave
        return AsyncPlan(draft)

    async def _plan_return(self) -> AsyncPlan[BulkResult]:
        summary = Deed("move", "moved") + f" the guests back to {self._node}"
        draft = AsyncDraft(self._api, summary, job="drain", chooses_guests=True)
        await self._trip.plan_return_now()
        self._trip.back.check = True
        draft.carry_out = self._trip.back.join(draft)
        return AsyncPlan(draft)
