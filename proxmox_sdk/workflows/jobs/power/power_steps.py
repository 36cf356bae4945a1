"""The steps that start and stop a guest, which other jobs take too."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.core.errors import ProxmoxError, TaskFailedError
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.core.tasks import later_tasks
from proxmox_sdk.core.tasks.states import TaskResult
from proxmox_sdk.core.tasks.task import AsyncTask
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft, AsyncPerform
from proxmox_sdk.workflows.engine.runner import PATIENCE, AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.jobs.power import power_rules
from proxmox_sdk.workflows.jobs.power.power_rules import DEEDS, PowerAction
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


_LOCK_TIMEOUT = re.compile(r"can't lock file '[^']*/(lock|pve-config)-\d+\.\w+' - got timeout")
# Each try waits ten seconds for the lock, and the cleanup after a stop holds it for up to thirty.
_LOCK_TRIES = 4


async def add_power_step(
    draft: AsyncDraft,
    guest: GuestInfo,
    action: PowerAction,
    *,
    grace: int | None = None,
    force: bool = False,
) -> None:
    await draft.add(
        f"{DEEDS[action]} {guest}",
        lambda api: send_power(api, guest, action, grace=grace, force=force),
        perform=_PERFORMS.get(action, _perform),
        settle=lambda runner: settle_power(runner, action, grace),
    )


async def add_stop_first(draft: AsyncDraft, state: GuestState, *, stop: bool) -> None:
    """For the jobs that destroy a guest's disks: it has to be unprotected and stopped."""
    guest = state.info
    if state.config.protection:
        draft.block("protection", f"{guest} is protected: turn its protection off first")
    if state.stopped:
        return
    if not stop:
        advice = f"shut it down first, or {giving('stop')} to stop it"
        draft.block("state", f"{guest} is {guest.status}: {advice}")
        return
    block_if_ha_gave_up(draft, guest)
    draft.summary = Deed("stop and ", "stopped and ") + draft.summary
    await add_power_step(draft, guest, "stop")


def block_if_ha_gave_up(draft: AsyncDraft, guest: GuestInfo) -> None:
    """For a job that has to start or stop the guest on its way."""
    if guest.ha_state == "error" and power_rules.ha_error(guest) not in draft.blockers:
        draft.blockers.append(power_rules.ha_error(guest))


async def send_power(
    api: AsyncApi,
    guest: GuestInfo,
    action: PowerAction,
    *,
    grace: int | None = None,
    force: bool = False,
) -> object:
    status = guest_api(api, guest).status
    match action:
        case "start":
            return await status.start.post()
        case "shutdown":
            return await status.shutdown.post(timeout=grace, forceStop=force or None)
        case "stop":
            # A shutdown that hangs holds the guest's lock. HA refuses the option.
            return await status.stop.post(overrule_shutdown=guest.ha_state is None or None)
        case "reboot":
            return await status.reboot.post(timeout=grace)
        case "reset":
            return await api.nodes(guest.node).qemu(guest.vmid).status.reset.post()
        case "suspend":
            return await status.suspend.post()
        case "resume":
            return await status.resume.post()


async def settle_power(runner: AsyncRunner, action: PowerAction, grace: int | None = None) -> None:
    """An HA task only files a request, and a VM's reboot task ends when the VM is down."""
    if action in ("reset", "suspend"):
        return
    runner.expected = "stopped" if action in ("shutdown", "stop") else "running"
    if runner.expected == "running" and (runner.queued_by_ha or action == "reboot"):
        await settle_start(runner)
    elif runner.queued_by_ha:
        # Until HA has seen the guest stop, it is still at work on it.
        unsettled = (*power_rules.HA_WANTS_IT_UP, "request_stop")
        await runner.until(
            "be stopped",
            lambda guest: guest.status == "stopped" and guest.ha_state not in unsettled,
            patience=PATIENCE + (grace or 0),
        )


async def settle_start(runner: AsyncRunner) -> None:
    """Wait for the start that the step's task has set off, which fails in a task of its own."""
    runner.expected = "running"
    if runner.task is None:
        return
    task = AsyncTask(runner.tracker.api._session, runner.task)
    if not (runner.queued_by_ha or runner.tracker.info.ha_state):
        ended = await later_tasks.with_start(task, TaskResult(task.upid), seconds_left())
        runner.warn(*ended.warnings)
        return
    seen_up = 0

    def is_settled(guest: GuestInfo) -> bool:
        nonlocal seen_up
        # A start that fails can have a process for a moment.
        seen_up = seen_up + 1 if guest.status == "running" else 0
        if guest.ha_state == "error":
            raise TaskFailedError(f"HA has given up on {guest}, which is in its error state")
        return seen_up > 1

    # HA tries again, here and on other nodes, so one failed start is not yet the outcome.
    try:
        await runner.until("be running", is_settled)
    except TaskFailedError as error:
        if reason := await _last_start_failure(runner):
            raise TaskFailedError(f"{error.message}: {reason}") from error
        raise


async def _last_start_failure(runner: AsyncRunner) -> str | None:
    assert runner.task is not None
    session = runner.tracker.api._session
    with suppress(ProxmoxError):
        for start in reversed(await later_tasks.starts_after(session, runner.task)):
            status = await AsyncTask(session, start).status()
            if not (status.running or status.succeeded):
                return status.exit_status
    return None


async def _perform(runner: AsyncRunner, action: AsyncAction) -> None:
    try:
        await runner.perform(action)
    except TaskFailedError as error:
        if "powerdown failed" in str(error):
            error.advice = "It may yet shut down, and then stays down. Allow more time, or stop it."
        raise


async def _perform_past_lock(runner: AsyncRunner, action: AsyncAction) -> None:
    """Taking the guest's lock is the task's first act, so one that fails at it has done nothing."""
    for tries_left in reversed(range(_LOCK_TRIES)):
        try:
            await _perform(runner, action)
            return
        except TaskFailedError as error:
            met_lock = _LOCK_TIMEOUT.match(error.exit_status or "")
            if not (met_lock and tries_left and await _is_as_it_was(runner)):
                raise


async def _is_as_it_was(runner: AsyncRunner) -> bool:
    """Whoever holds the lock may have moved the guest, locked it or given its id to another."""
    before = runner.tracker.info
    try:
        now = (await runner.tracker.look()).info
    except ProxmoxError:
        return False
    return (now.node, now.status, now.lock) == (before.node, before.status, before.lock)


async def _perform_stop(runner: AsyncRunner, action: AsyncAction) -> None:
    try:
        await _perform_past_lock(runner, action)
    except TaskFailedError as error:
        if "can't lock file" in str(error):
            error.advice = (
                "Other work holds the guest, such as a reboot, or a shutdown by another user, "
                "which it takes Sys.Modify on the node to overrule. Stop that task, or try again."
            )
        raise
    except ProxmoxError as error:
        # A container is refused once it is down, as when its shutdown has just come through.
        if error.status != 500 or not error.message.rstrip().endswith("not running"):
            raise
        runner.warn(f"{runner.tracker.info} had stopped already")


_PERFORMS: dict[str, AsyncPerform] = {"stop": _perform_stop, "shutdown": _perform_past_lock}
