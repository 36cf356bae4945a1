"""Reboots a node, with or without its guests."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError, add_advice, cause_of
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.batch import AsyncBulkRun
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import BulkResult, JobResult, RunOptions
from proxmox_sdk.workflows.engine.shared_reads import sharing_reads
from proxmox_sdk.workflows.job_errors import BulkJobError, IncompleteJobError
from proxmox_sdk.workflows.jobs.nodes.last_checks import work_under_way
from proxmox_sdk.workflows.jobs.nodes.restart_step import AsyncRestart, warn_of_starts
from proxmox_sdk.workflows.jobs.nodes.round_trip import AsyncRoundTrip
from proxmox_sdk.workflows.jobs.nodes.survival import check_survival
from proxmox_sdk.workflows.jobs.parameters import Concurrency, Overcommit
from proxmox_sdk.workflows.phrases import Deed, counted
from proxmox_sdk.workflows.preflight.placement import online_node


@cluster_job(
    section="Make and change",
    operations=["node_status_post", "*_migrate_post"],
    replaces=["node_status_post"],
    privileges="Sys.PowerMgmt, Sys.Audit and VM.Audit, and VM.Migrate to drain",
    risk="destructive",
    interrupts=True,
    synonyms="restart a host, reboot the hypervisor, patch night, after a kernel update",
)
async def reboot_node(
    draft: AsyncDraft,
    node: Annotated[str, Help("The node to reboot.", holds="node")],
    *,
    drain: Annotated[bool, Help("Move its guests away first, and back afterwards.")] = False,
    target: Annotated[str | None, Help("Where they go meanwhile.", holds="node")] = None,
    overcommit: Overcommit = False,
    concurrency: Concurrency = 2,
) -> AsyncCarryOut[JobResult]:
    """Reboot a node, and wait until it is back in service.

    It refuses if quorum or Ceph would not survive. Without drain, the node's guests are shut down.
    """
    if not drain and (target is not None or overcommit):
        raise InvalidRequestError(f"a target or overcommit goes with a drain: {giving('drain')}")
    reboot = Deed("reboot", "rebooted")
    draft.summary = reboot + f" {node}"
    node = await online_node(draft, node)
    draft.summary = reboot + f" {node}"
    with sharing_reads(draft.api) as draft.api:
        path = f"/nodes/{node}"
        if "Sys.PowerMgmt" not in (await draft.api.access.permissions.get(path=path)).get(path, ()):
            draft.give_up("privilege", f"it takes Sys.PowerMgmt on {path}")
        blockers, warnings = await check_survival(draft.api, node)
        draft.blockers += blockers
        draft.warnings += warnings
        if work := await work_under_way(draft.api, node):
            draft.warnings.append(f"{work}, which the reboot waits for")
        restart, trip = AsyncRestart(draft.api, node), AsyncRoundTrip(draft.api, node, concurrency)
        if drain:
            await trip.plan_leaving(draft, target, overcommit)
        else:
            await restart.plan_interruption(draft)
        await warn_of_starts(draft, node, [it.guest.vmid for it in trip.moves if it.guest])
    if not trip.moves:
        draft.warnings += [each.summary for each in trip.away.skipped]
        return await restart.add_to(draft)
    own = AsyncDraft(draft.api, draft.summary, job=draft.job)
    own.carry_out = await restart.add_to(own)
    await trip.plan_return_ahead()
    draft.summary += Deed(" and move", " and moved") + f" {counted(len(trip.moves))} away and back"
    draft.chooses_guests, draft.undo_gaps = True, own.undo_gaps
    trip.away.join(draft)
    middle: AsyncPlan[JobResult] = AsyncPlan(own)
    for part in (middle, *trip.back.parts, *trip.back.followers):
        draft.parts.append(part)
        draft.steps += part.steps

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> JobResult:
        try:
            return await _there_and_back(draft, trip, middle, options)
        except ProxmoxError as error:
            if not all(part.account.is_untouched for part in draft.parts):
                add_advice(error, trip.whereabouts())
            raise
        except BaseException as interruption:
            interruption.add_note(f"{middle.account}\n{trip.whereabouts()}")
            raise
        finally:
            trip.cancel_out()

    return carry_out


async def _there_and_back(
    draft: AsyncDraft, trip: AsyncRoundTrip, middle: AsyncPlan[JobResult], options: RunOptions
) -> BulkResult:
    away = await trip.leave(options)
    try:
        reboot = await middle.run(on_progress=options.get("on_progress"))
    except ProxmoxError as error:
        cause, own = cause_of(error), middle.account
        returns = (*trip.back.parts, *trip.back.followers)
        raise IncompleteJobError(
            f"the job to {draft.summary} stopped halfway: {cause.message}",
            cause=cause,
            done=(*away.steps, *own.done),
            stopped_at=own.under_way or own.failed,
            not_run=(*own.not_run, *(step for part in returns for step in part.steps)),
            tasks=away.tasks,
            advice=str(own),
        ) from error
    back = await AsyncBulkRun(trip.back, "move the guests back", (), options).run()
    # A guest that could not leave is told by that, and not by the return which it did not need.
    stayed = {each.guest.vmid: each for each in away.outcomes if each.outcome != "changed"}
    returned = {each.guest.vmid: each for each in back.outcomes}
    outcomes = returned | stayed
    outcomes |= {vmid: each for vmid, each in returned.items() if each.error}
    outcomes |= {
        vmid: replace(each, outcome="changed")
        for vmid, each in outcomes.items()
        if each.outcome == "unchanged"
    }
    troubles = [each.summary for each in (away, back) if not each.ok]
    result = BulkResult(
        summary=f"{reboot.summary}; {'; '.join(troubles)}" if troubles else draft.summary.did,
        changed=True,
        ok=not troubles,
        steps=(*away.steps, *reboot.steps, *back.steps),
        tasks=(*away.tasks, *back.tasks),
        warnings=tuple(dict.fromkeys([*draft.warnings, *away.warnings, *back.warnings])),
        outcomes=tuple(outcomes[vmid] for vmid in sorted(outcomes)),
    )
    if troubles:
        raise BulkJobError(result.summary, result=result)
    return result
